package jury.intake.select;

import jury.intake.handin.HandedWork;
import jury.intake.handin.Stamp;

/** A delivery's work for a problem, before it has its place among the contestant's attempts. */
record StampedWork(HandedWork work, Stamp stamp) {
  boolean isSameAttemptAs(StampedWork other) {
    return stamp.equals(other.stamp) && work.path().equals(other.work.path());
  }
}
