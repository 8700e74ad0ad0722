package hangman.arena.bots;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles a {@code .java} bot once, where {@code java Bot.java} would at every start. As there,
 * the first class is the one that runs, and need not be named after the file.
 */
final class JavaSource {
  private JavaSource() {}

  /** The arguments that make {@code java} run it; none if it could not be compiled. */
  static Optional<List<String>> compile(Path source) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(problems, null, UTF_8)) {
      Path classes = Files.createTempDirectory("hangman-bot");
      try {
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        List<JavaFileObject> units =
            List.of(new AnyName(files.getJavaFileObjects(source).iterator().next()));
        JavacTask task =
            (JavacTask)
                compiler.getTask(
                    Writer.nullWriter(), files, problems, List.of("-proc:none"), null, units);
        Optional<String> main = firstClassOf(task.parse().iterator().next());
        task.generate();
        boolean sound =
            problems.getDiagnostics().stream()
                .noneMatch(each -> each.getKind() == Diagnostic.Kind.ERROR);
        return main.filter(name -> sound).map(name -> List.of("-cp", classes.toString(), name));
      } finally {
        deleteOnExit(classes);
      }
    } catch (IOException | RuntimeException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  private static Optional<String> firstClassOf(CompilationUnitTree unit) {
    String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    return unit.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(type -> prefix + ((ClassTree) type).getSimpleName())
        .findFirst();
  }

  private static void deleteOnExit(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      all.forEach(path -> path.toFile().deleteOnExit());
    }
  }

  private static final class AnyName extends ForwardingJavaFileObject<JavaFileObject> {
    AnyName(JavaFileObject file) {
      super(file);
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }

    /** Notepad's byte order mark, or a comment in another encoding, is no reason to lose. */
    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      try (InputStream in = openInputStream()) {
        return new String(in.readAllBytes(), UTF_8).replaceFirst("^\uFEFF", "");
      }
    }
  }
}
