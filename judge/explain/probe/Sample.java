import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.jar.JarFile;

// Sample LOG CLASS_OR_JAR: runs the program, and writes its threads' stacks to the log at intervals.
public class Sample extends Thread {
  static PrintStream log;

  public static void main(String[] words) throws Exception {
    log = new PrintStream(words[0], "UTF-8");
    String name = words[1];
    if (name.endsWith(".jar")) {
      name = new JarFile(name).getManifest().getMainAttributes().getValue("Main-Class");
    }
    Thread sampler = new Sample();
    sampler.setDaemon(true);
    sampler.start();
    Method main = ClassLoader.getSystemClassLoader().loadClass(name).getMethod("main", String[].class);
    main.setAccessible(true);
    main.invoke(null, (Object) Arrays.copyOfRange(words, 2, words.length));
  }

  @Override
  public void run() {
    for (;; java.util.concurrent.locks.LockSupport.parkNanos(10_000_000)) {
      for (Thread thread : getAllStackTraces().keySet()) {
        if (thread.isDaemon() || thread.getState() != State.RUNNABLE) continue;
        StringBuilder text = new StringBuilder("Stack\n");
        StackTraceElement[] frames = thread.getStackTrace();
        for (int i = 0; i < Math.min(frames.length, 100); ++i) {
          text.append(" at ").append(frames[i]).append('\n');
        }
        log.print(text);
      }
    }
  }
}
