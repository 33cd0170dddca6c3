import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The batch.sh of Java and Kotlin: java JvmBatch.java javac|kotlinc FOLDER... */
final class JvmBatch {
    private JvmBatch() {}

    // A JVM cannot change its working folder, so the paths among the arguments are made absolute.
    private static String[] readArguments(Path folder) throws IOException {
        List<String> arguments = new ArrayList<>();
        String previous = "";
        for (String word : Files.readAllLines(folder.resolve("batch.arguments"))) {
            boolean isPath = previous.matches("-d|-cp") || word.matches(".*\\.(java|kt)");
            if (!word.startsWith("-J")) {
                arguments.add(isPath ? folder.resolve(word).toString() : word);
            }
            previous = word;
        }
        return arguments.toArray(new String[0]);
    }

    private static int javac(String[] arguments, PrintStream log) {
        return com.sun.tools.javac.Main.compile(arguments, new PrintWriter(log, true));
    }

    // By reflection, so that Java's batch needs no Kotlin.
    private static int kotlinc(String[] arguments, PrintStream log)
            throws ReflectiveOperationException {
        Class<?> compiler = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
        Object exit = compiler.getMethod("exec", PrintStream.class, String[].class)
                .invoke(compiler.getConstructor().newInstance(), log, arguments);
        return (Integer) exit.getClass().getMethod("getCode").invoke(exit);
    }

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        for (int i = 1; i < args.length; i++) {
            Path folder = Path.of(args[i]).toAbsolutePath();
            String[] arguments = readArguments(folder);
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            PrintStream log = new PrintStream(printed, true);
            int status = args[0].equals("javac") ? javac(arguments, log) : kotlinc(arguments, log);
            Files.write(folder.resolve("batch.log"), printed.toByteArray());
            Files.writeString(folder.resolve("batch.status"), status + "\n");
        }
    }
}
