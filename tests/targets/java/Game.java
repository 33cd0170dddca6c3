import castle.works.Forge;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Prints hosts/transcript.txt, then fails if a tick allocates. */
final class Game {
    private static boolean quiet;

    private Game() {}

    private static void say(String line) {
        System.out.println(line);
    }

    private record Sentry(String name, double distance) implements Guard.Host {
        @Override
        public void playAnim(String anim) {
            if (!quiet) say(name + " plays " + anim);
        }
    }

    private static final class Smith implements Forge.Host {
        final Forge forge = new Forge(this);

        @Override
        public void report(int a, int b, int c) {
            if (!quiet) say("report " + a + " " + b + " " + c);
        }

        @Override
        public int meddle() {
            forge.vars.total += 10;
            forge.params.step *= 2;
            forge.raise(Forge.Event.BELL);
            return 1;
        }
    }

    private static String flag(boolean holds, String word) {
        return holds ? ", " + word : "";
    }

    private static void show(String name, Guard m) {
        say(name + ": " + m.getStateName() + flag(m.isIn(Guard.State.PATROL), "patrolling")
                + flag(m.isDone(), "done") + flag(m.isStalled(), "stalled")
                + ", " + m.vars.hits + " hits");
    }

    private static void playGuards() {
        Guard ann = new Guard(new Sentry("ann", 9));
        Guard bob = new Guard(new Sentry("bob", 2));
        ann.setObserver(state -> say("ann enters " + state));
        ann.tick();
        bob.tick();
        bob.tick();
        show("ann", ann);
        show("bob", bob);

        ann.params.sight = 10;
        for (int i = 0; i < 4; i++) ann.tick();
        ann.params.sight = 8;
        ann.tick();
        ann.advance(61);
        ann.raise(Guard.Event.ALARM);
        ann.tick();
        ann.tick();
        ann.stop();
        ann.tick();
        show("ann", ann);
        show("bob", bob);
    }

    private static void tickForge(Forge m) {
        m.tick();
        say("forge: " + m.getState() + flag(m.isIn(Forge.State.WORK), "working")
                + flag(m.isDone(), "done") + flag(m.isStalled(), "stalled"));
    }

    private static long bytesAllocatedBy(Runnable work) {
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        work.run(); // the first run loads its classes
        long before = meter.getCurrentThreadAllocatedBytes();
        work.run();
        return meter.getCurrentThreadAllocatedBytes() - before;
    }

    private static void checkAllocation() {
        quiet = true;
        Guard guard = new Guard(new Sentry("cy", 2));
        Forge forge = new Smith().forge;
        forge.params.step = 0;
        long bytes = bytesAllocatedBy(() -> {
            for (int i = 0; i < 1000; i++) {
                guard.raise(Guard.Event.ALARM);
                guard.advance(0.5);
                forge.tick();
            }
        });
        if (bytes != 0 || forge.isDone()) throw new AssertionError("ticks allocated " + bytes);
        if (bytesAllocatedBy(Smith::new) == 0) throw new AssertionError("the meter is blind");
    }

    public static void main(String[] args) {
        playGuards();
        Forge forge = new Smith().forge;
        tickForge(forge);
        tickForge(forge);
        forge.params.step = -1;
        tickForge(forge);
        checkAllocation();
    }
}
