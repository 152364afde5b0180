package jury.model;

/** The inputs and answers of a problem's cases, by index, as programs and validators get them. */
public interface CaseData {
  byte[] input(int index);

  byte[] answer(int index);
}
