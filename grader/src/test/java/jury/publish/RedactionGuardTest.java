package jury.publish;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class RedactionGuardTest {
  /** With a shorter one, a new field could be added without a decision about publishing it. */
  @Test
  void aRecordThatIsBuiltAnewHasOneConstructor() {
    assertThat(new ClassFileImporter().importClass(Redaction.class).getConstructorCallsFromSelf())
        .<Class<?>>map(call -> call.getTargetOwner().reflect())
        .filteredOn(Class::isRecord)
        .isNotEmpty()
        .allSatisfy(type -> assertThat(type.getDeclaredConstructors()).hasSize(1));
  }
}
