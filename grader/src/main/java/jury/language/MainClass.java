package jury.language;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import jury.text.Content;
import jury.text.Names;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds the class to start among compiled class files, by reading them, never by loading them. */
final class MainClass {
  private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
  private static final int VERSION_OFFSET = 6;

  private MainClass() {}

  /** Prefers the class named for the entry file, then Main, then a top-level one. */
  static Optional<String> among(Map<String, Content> files, String entry) {
    String stem = Names.stem(Names.fileName(entry));
    return files.entrySet().stream()
        .filter(file -> file.getKey().endsWith(".class") && hasMain(file.getValue().bytes()))
        .map(file -> Names.stem(file.getKey()))
        .min(
            Comparator.<String, Boolean>comparing(name -> !Names.fileName(name).equals(stem))
                .thenComparing(name -> !Names.fileName(name).equalsIgnoreCase(stem + "Kt"))
                .thenComparing(name -> !Names.fileName(name).equals("Main"))
                .thenComparing(name -> name.contains("$"))
                .thenComparing(Comparator.naturalOrder()))
        .map(name -> name.replace('/', '.'));
  }

  private static boolean hasMain(byte[] classFile) {
    // ASM refuses a class of a newer Java than itself, though its methods read the same.
    byte[] older =
        ByteBuffer.wrap(classFile.clone()).putShort(VERSION_OFFSET, (short) Opcodes.V17).array();
    MainFinder finder = new MainFinder();
    new ClassReader(older).accept(finder, ClassReader.SKIP_CODE);
    return finder.found;
  }

  private static final class MainFinder extends ClassVisitor {
    private boolean found;

    MainFinder() {
      super(Opcodes.ASM9);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      found |=
          (access & PUBLIC_STATIC) == PUBLIC_STATIC
              && name.equals("main")
              && descriptor.equals("([Ljava/lang/String;)V");
      return null;
    }
  }
}
