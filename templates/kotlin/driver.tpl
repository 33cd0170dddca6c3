[[machine.notice|comment]]
// A scripted host for `karakuri run`. No generated type can have these names.
<<<?machine.namespace

import [[pack.package]].[[machine]]
>>>

object Scripted_Record {
    private var line = ""

    fun begin(kind: String) {
        line = "@kk $kind"
    }

    fun add(value: Any) {
        line += if (value is String) " x" + hex(value) else " $value"
    }

    private fun hex(text: String): String {
        val digits = kotlin.text.StringBuilder()
        for (byte in text.encodeToByteArray()) digits.append((byte.toInt() and 255).toString(16).padStart(2, '0'))
        return digits.toString()
    }

    fun end() = println(line)

    fun print(kind: String, vararg values: Any) {
        begin(kind)
        for (value in values) add(value)
        end()
    }
}

class Scripted_Answers<Scripted_Value> {
    private val values = mutableListOf<Scripted_Value>()
    private var next = 0
    private var last = 0

    fun add(value: Scripted_Value) {
        values.add(value)
    }

    fun pick(first: Int, last: Int) {
        this.next = first
        this.last = last
    }

    fun take(): Scripted_Value = values[if (next < last) next++ else next]
}

class Scripted_Host : [[machine]].Host {
<<<*it in machine.functions
    override fun [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg]]: [[arg.type]][[/]])[[?it.type]]: [[it.type]][[/]] {
<<<?it.type
        val the_answer = Scripted_Run.answers[[it.index]].take()
        Scripted_Record.print("ask [[it.index]]"[[*arg in it.args]], [[arg]][[/]], the_answer)
        return the_answer
<<<:
        Scripted_Record.print("do [[it.index]]"[[*arg in it.args]], [[arg]][[/]])
>>>
    }

>>>
}

object Scripted_Run {
    private val m = [[machine]](Scripted_Host())
<<<*it in machine.queries
    val answers[[it.index]] = Scripted_Answers<[[it.type]]>()
>>>

    private fun run(count: Int, dt: Double?) {
        repeat(count) {
            Scripted_Record.print("tick")
            if (dt == null) m.tick() else m.advance(dt)
            if (m.isStalled) Scripted_Record.print("stalled")
        }
    }

    [[>driver-script.tpl]]

    @kotlin.jvm.JvmStatic
    fun main(args: Array<String>) {
        m.observer = { Scripted_Record.print("enter", if (m.isIn(it)) it.toString() else "?") }
        play()
    }
}
