package jury.similarity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement, or the header of a block with the statements in it.
 *
 * @param tokens with their types
 * @param name what it defines, declares or assigns to, for the roles that have one
 */
record Statement(Role role, List<Token> tokens, @Nullable String name, List<Statement> body) {
  enum Role {
    /** A function or a class. It matters if its name is used. */
    DEFINITION,
    /** A variable without a value. It never matters. */
    DECLARATION,
    /** It gives a variable a value, or changes a part of it. It matters if the variable is used. */
    ASSIGNMENT,
    /** A condition or a loop. It matters if something in its body does. */
    CONTROL,
    /** Anything else that may have an effect. It always matters. */
    ACTION
  }

  Statement with(List<Token> otherTokens, List<Statement> otherBody) {
    return new Statement(role, otherTokens, name, otherBody);
  }

  List<Token> code() {
    return Expressions.codeOf(tokens);
  }
}
