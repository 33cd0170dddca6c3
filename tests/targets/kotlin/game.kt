// Prints hosts/transcript.txt, then fails if a tick allocates.
import castle.works.Forge
import com.sun.management.ThreadMXBean
import java.lang.management.ManagementFactory

var quiet = false

class Sentry(private val who: String, private val metres: Double) : Guard.Host {
    override fun playAnim(name: String) {
        if (!quiet) println("$who plays $name")
    }

    override fun distance() = metres
}

class Smith : Forge.Host {
    val forge = Forge(this)

    override fun report(a: Int, b: Int, c: Int) {
        if (!quiet) println("report $a $b $c")
    }

    override fun meddle(): Int {
        forge.vars.total += 10
        forge.params.step *= 2
        forge.raise(Forge.Event.BELL)
        return 1
    }
}

fun flag(holds: Boolean, word: String) = if (holds) ", $word" else ""

fun Guard.show(name: String) {
    val flags = flag(isIn(Guard.State.PATROL), "patrolling") + flag(isDone, "done") + flag(isStalled, "stalled")
    println("$name: $stateName$flags, ${vars.hits} hits")
}

fun Forge.tickAndShow() {
    tick()
    val flags = flag(isIn(Forge.State.WORK), "working") + flag(isDone, "done") + flag(isStalled, "stalled")
    println("forge: $state$flags")
}

fun playGuards() {
    val ann = Guard(Sentry("ann", 9.0))
    val bob = Guard(Sentry("bob", 2.0))
    ann.observer = { println("ann enters $it") }
    ann.tick()
    repeat(2) { bob.tick() }
    ann.show("ann")
    bob.show("bob")

    ann.params.sight = 10.0
    repeat(4) { ann.tick() }
    ann.params.sight = 8.0
    ann.tick()
    ann.advance(61.0)
    ann.raise(Guard.Event.ALARM)
    repeat(2) { ann.tick() }
    ann.stop()
    ann.tick()
    ann.show("ann")
    bob.show("bob")
}

fun bytesAllocatedBy(work: () -> Unit): Long {
    val meter = ManagementFactory.getThreadMXBean() as ThreadMXBean
    work() // the first run loads its classes
    val before = meter.currentThreadAllocatedBytes
    work()
    return meter.currentThreadAllocatedBytes - before
}

fun checkAllocation() {
    quiet = true
    val guard = Guard(Sentry("cy", 2.0))
    val forge = Smith().forge
    forge.params.step = 0
    val bytes = bytesAllocatedBy {
        repeat(1000) {
            guard.raise(Guard.Event.ALARM)
            guard.advance(0.5)
            forge.tick()
        }
    }
    check(bytes == 0L && !forge.isDone) { "ticks allocated $bytes" }
    check(bytesAllocatedBy { Smith() } > 0) { "the meter is blind" }
}

fun main() {
    playGuards()
    val forge = Smith().forge
    repeat(2) { forge.tickAndShow() }
    forge.params.step = -1
    forge.tickAndShow()
    checkAllocation()
}
