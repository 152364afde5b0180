package jury.intake.select;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import jury.intake.files.ZipOpener;
import jury.intake.handin.Attempt;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.intake.handin.HandedWork;
import jury.intake.handin.Stamp;
import jury.intake.handin.Timetable;
import jury.intake.scan.PathIndex;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import jury.intake.scan.Submitter.SubmittedEntry;
import jury.problem.SubmissionKind;
import org.jspecify.annotations.Nullable;

/** Turns one contestant's deliveries into their attempts at each problem. */
public final class HandInBuilder {
  private final ContestantInfo who;
  private final Context context;
  private final List<Delivery> deliveries = new ArrayList<>();
  private final IgnoredFiles ignored = new IgnoredFiles();
  private final Set<String> unusable = new LinkedHashSet<>();

  /**
   * What a contestant's files are read with.
   *
   * @param takes for each problem
   * @param zips the contestant's own; their files can be read for as long as it is open
   * @param unowned the entries that belong to no contestant, which an adjustment may name
   */
  public record Context(
      PathIndex cases,
      List<SubmissionKind> takes,
      Timetable timetable,
      ZipOpener zips,
      List<SubmittedEntry> unowned) {}

  private HandInBuilder(Submitter submitter, Context context) {
    this.who = submitter.info();
    this.context = context;
    for (Submitter.LeftOut each : submitter.leftOut()) {
      boolean misplaced = each.misfit() && QuickScan.looksLikeWork(each.part(), context.cases());
      ignored.add(each.part().path(), each.why(), misplaced);
    }
    byStamp(submitter.parts()).forEach(this::receive);
    if (deliveries.isEmpty()) {
      deliveries.add(new Delivery(Stamp.NONE, List.of(), context));
    }
  }

  private void receive(Stamp stamp, List<SubmittedEntry> parts) {
    if (!context.timetable().isBeforeStart(stamp)) {
      deliveries.add(new Delivery(stamp, parts, context));
      return;
    }
    for (SubmittedEntry part : parts) {
      ignored.add(part.path(), "was handed in before the start");
    }
    unusable.add(parts.get(0).path() + " was handed in before the start");
  }

  /**
   * Reads the files that the choice among them needs.
   *
   * @throws jury.text.UsageException if an adjustment's {@code use} names nothing that can be
   *     graded
   */
  public static HandIn build(Submitter submitter, Context context) {
    HandInBuilder builder = new HandInBuilder(submitter, context);
    List<List<Attempt>> attempts = new ArrayList<>();
    for (int problem = 0; problem < context.takes().size(); problem++) {
      attempts.add(builder.attemptsAt(problem, submitter));
    }
    builder.explainRest(attempts);
    return new HandIn(
        submitter.info(), attempts, List.copyOf(builder.unusable), builder.ignored.list());
  }

  /**
   * Whether two of a contestant's deliveries have no order. Those for different problems count too,
   * since work may have strayed into them.
   */
  public static boolean hasUnorderedDeliveries(Submitter submitter, Timetable timetable) {
    Set<Stamp> stamps = byStamp(submitter.parts()).keySet();
    Set<Stamp> ordered = new TreeSet<>(timetable.orderOf(stamps));
    ordered.addAll(stamps);
    return ordered.size() < stamps.size();
  }

  private static Map<Stamp, List<SubmittedEntry>> byStamp(List<SubmittedEntry> parts) {
    Map<Stamp, List<SubmittedEntry>> byStamp = new LinkedHashMap<>();
    for (SubmittedEntry part : parts) {
      byStamp.computeIfAbsent(part.stamp(), unused -> new ArrayList<>()).add(part);
    }
    return byStamp;
  }

  private List<Attempt> attemptsAt(int problem, Submitter submitter) {
    String use = who.adjustments().useFor(idOf(problem));
    List<Delivery> trying = deliveriesWithWork(problem);
    Delivery standIn = trying.isEmpty() && use == null ? likeliest(problem) : null;
    List<StampedWork> works = new ArrayList<>();
    for (Delivery delivery : deliveries) {
      if (trying.contains(delivery)) {
        works.add(new StampedWork(delivery.work(problem, use != null), delivery.stamp()));
      } else if (!delivery.equals(standIn)) {
        delivery.passOver(problem);
      }
    }
    if (standIn != null) {
      return List.of(Attempt.none(problem, standIn.work(problem, false).submission()));
    }
    if (works.size() > 1) {
      int limit = context.cases().problems().get(problem).limits().outputBytes();
      works = OutputMerger.merge(works, orderOf(works), limit, ignored);
    }
    if (use == null) {
      return numbered(problem, works, null);
    }
    StampedWork chosen = new NamedWork(submitter, problem, use, context).find(works);
    works.removeIf(each -> each.isSameAttemptAs(chosen));
    works.add(chosen);
    return numbered(problem, works, chosen);
  }

  /** Work that strayed into another problem's delivery counts only where there is no other. */
  private List<Delivery> deliveriesWithWork(int problem) {
    List<Delivery> withWork = deliveries.stream().filter(each -> each.hasWork(problem)).toList();
    List<Delivery> proper = withWork.stream().filter(each -> each.mayBeFor(problem)).toList();
    return proper.isEmpty() ? withWork : proper;
  }

  /** The delivery that can best say why a problem has no work. */
  private Delivery likeliest(int problem) {
    Comparator<Delivery> byPromise =
        comparing((Delivery each) -> each.hasOutputs(problem))
            .thenComparing(each -> each.mayBeFor(problem));
    return deliveries.stream().max(byPromise).orElseThrow();
  }

  private Comparator<Stamp> orderOf(List<StampedWork> works) {
    return context.timetable().orderOf(works.stream().map(StampedWork::stamp).toList());
  }

  /** Puts the works in order. They are compared only if there are several. */
  private List<Attempt> numbered(
      int problem, List<StampedWork> works, @Nullable StampedWork chosen) {
    Comparator<Stamp> order = orderOf(works);
    works.sort(comparing(StampedWork::stamp, order).thenComparing(each -> each.work().path()));
    Map<String, Integer> versions = new HashMap<>();
    List<Attempt> attempts = new ArrayList<>();
    int turn = 0;
    for (int at = 0; at < works.size(); at++) {
      HandedWork work = works.get(at).work();
      Stamp stamp = works.get(at).stamp();
      if (at > 0 && order.compare(works.get(at - 1).stamp(), stamp) != 0) {
        turn++;
      }
      String identity = works.size() == 1 ? null : work.identity();
      Integer twin = identity == null ? null : versions.putIfAbsent(identity, at);
      attempts.add(
          new Attempt(
              problem,
              work,
              stamp,
              turn,
              twin == null ? at : twin,
              context.timetable().penalty(stamp, who, idOf(problem)),
              chosen != null && chosen.isSameAttemptAs(works.get(at))));
    }
    return attempts;
  }

  /** Lists the files that are no part of an attempt, and says which of them may cost points. */
  private void explainRest(List<List<Attempt>> attempts) {
    for (Delivery delivery : deliveries) {
      List<Integer> lacking = new ArrayList<>();
      for (int problem = 0; problem < attempts.size(); problem++) {
        if (comesAfter(delivery, attempts.get(problem))) {
          lacking.add(problem);
        }
      }
      delivery.explainRest(lacking);
      ignored.addAll(delivery.ignored());
      unusable.addAll(delivery.unusable());
    }
    Set<String> chosenPaths = new HashSet<>();
    for (List<Attempt> atProblem : attempts) {
      for (Attempt attempt : atProblem) {
        if (attempt.chosen()) {
          attempt.handed().files().forEach(file -> chosenPaths.add(file.path()));
        }
      }
    }
    ignored.removeAll(chosenPaths);
  }

  /** Whether work for a problem in this delivery would have been the latest attempt. */
  private boolean comesAfter(Delivery delivery, List<Attempt> attempts) {
    Attempt last = attempts.get(attempts.size() - 1);
    if (last.isNone()) {
      return true;
    }
    if (attempts.stream().anyMatch(Attempt::chosen) || !delivery.mayBeFor(last.problem())) {
      return false;
    }
    Comparator<Stamp> order = context.timetable().orderOf(List.of(delivery.stamp(), last.stamp()));
    return order.compare(delivery.stamp(), last.stamp()) > 0;
  }

  private String idOf(int problem) {
    return context.cases().problems().get(problem).id();
  }
}
