package jury.similarity;

import java.util.Set;
import jury.similarity.Token.Kind;
import jury.text.Text;

/** The little that must be known of a language to cut it into statements. */
@SuppressWarnings("ImmutableEnumChecker") // Its sets are unmodifiable.
enum Dialect {
  C(
      "do switch case default goto class struct union enum namespace new delete try catch throw"
          + " operator using typedef sizeof and or not",
      "int long short char float double bool void signed unsigned const constexpr static inline"
          + " register volatile extern auto template typename public private protected friend"
          + " virtual size_t int32_t int64_t uint32_t uint64_t __int128"),
  JAVA(
      "do switch case default class interface enum extends implements new try catch finally throw"
          + " throws assert instanceof import package",
      "int long short byte char float double boolean void var final static public private"
          + " protected abstract volatile synchronized"),
  CSHARP(
      "do foreach in switch case default goto class struct interface enum namespace new try catch"
          + " finally throw using operator is as out ref yield await",
      "int long short byte char float double decimal bool void uint ulong string var const"
          + " readonly static public private protected internal override sealed"),
  JAVASCRIPT(
      "do in of switch case default function class extends new delete typeof instanceof try catch"
          + " finally throw import yield await",
      "var let const static async"),
  KOTLIN(
      "do in is as when fun class object interface try catch finally throw import package until"
          + " downTo and or xor shl shr",
      "val var const private public internal override inline lateinit Int Long Double Boolean Char"
          + " String"),
  GO(
      "range switch case default goto func struct interface type go defer import package",
      "var const int int32 int64 uint uint32 uint64 byte rune float64 bool string"),
  RUST(
      "in loop match fn struct enum impl trait mod use",
      "let mut const static pub as i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 bool"
          + " char"),
  PYTHON(
      "elif in is def class lambda try except finally raise with as assert del yield await import"
          + " from global nonlocal print and or not",
      "pass"),
  PASCAL(
      "begin end then do to downto repeat until case record try procedure function forward program"
          + " uses goto in div mod and or not xor shl shr",
      "var const type array of integer longint int64 qword cardinal byte real double extended"
          + " boolean char string ansistring");

  private final Set<String> keywords;
  private final Set<String> types;

  Dialect(String keywords, String types) {
    this.keywords =
        Set.copyOf(Text.split("if else for while break continue return " + keywords, ' '));
    this.types = Set.copyOf(Text.split(types, ' '));
  }

  static Dialect of(String language) {
    return switch (language) {
      case "java" -> JAVA;
      case "csharp" -> CSHARP;
      case "javascript" -> JAVASCRIPT;
      case "kotlin" -> KOTLIN;
      case "go" -> GO;
      case "rust" -> RUST;
      case "python3", "pypy3" -> PYTHON;
      case "pascal" -> PASCAL;
      default -> C;
    };
  }

  Kind kindOf(String word) {
    if (keywords.contains(word)) {
      return Kind.KEYWORD;
    }
    return types.contains(word) ? Kind.TYPE : Kind.NAME;
  }

  /** Whether the condition of an if or a loop ends with its parenthesis. */
  boolean bracketsConditions() {
    return this == C || this == JAVA || this == CSHARP || this == KOTLIN || this == JAVASCRIPT;
  }
}
