[[machine.notice|comment]]
// A scripted host for `karakuri run`. No method of a host can have an underscore before a letter.

const std_lib = @import("std");
const the_file = @import("machine.zig");
const Tested = the_file.[[machine]](Script);

// Stack traces would take most of the time to compile.
pub const panic = std_lib.debug.simple_panic;
pub const std_options: std_lib.Options = .{ .enable_segfault_handler = false };

fn put_text(text: []const u8) void {
    std_lib.fs.File.stdout().writeAll(text) catch std_lib.process.exit(1);
}

fn put_value(value: anytype) void {
    var buffer: [64]u8 = undefined;
    put_text(" ");
    switch (@TypeOf(value)) {
        bool => put_text(if (value) "true" else "false"),
        i32 => put_text(std_lib.fmt.bufPrint(&buffer, "{d}", .{value}) catch unreachable),
        f64 => put_text(std_lib.fmt.float.render(&buffer, value, .{}) catch unreachable),
        else => {
            put_text("x");
            for (value) |byte| put_text(&.{ hex_digits[byte >> 4], hex_digits[byte & 15] });
        },
    }
}

const hex_digits = "0123456789abcdef";

fn put_record(kind: []const u8, values: anytype) void {
    put_text("@kk ");
    put_text(kind);
    inline for (values) |value| put_value(value);
    put_text("\n");
}

const Script = struct {
    // For each query, the next answer and the last.
    answer_spans: [[[machine.queries.count]]][2]usize = @splat(.{ 0, 0 }),
<<<*it in machine.actions

    pub fn [[it]](_: *Script[[*arg in it.args]], arg_n[[arg.index]]: [[arg.type]][[/]]) void {
        put_record("do [[it.index]]", .{ [[*arg in it.args]]arg_n[[arg.index]], [[/]]});
    }
>>>
<<<*query in driver.queries

    pub fn [[query.it]](the_script: *Script[[*arg in query.it.args]], arg_n[[arg.index]]: [[arg.type]][[/]]) [[query.it.type]] {
        const all_answers = [_][[query.it.type]]{ [[query.answers]] };
        const the_span = &the_script.answer_spans[[[query.it.index]]];
        const the_answer = all_answers[the_span[0]];
        if (the_span[0] < the_span[1]) the_span[0] += 1;
        put_record("ask [[query.it.index]]", .{ [[*arg in query.it.args]]arg_n[[arg.index]], [[/]]the_answer });
        return the_answer;
    }
>>>
};

fn observe(_: *Script, state: the_file.State) void {
    put_record("enter", .{the_file.nameOf(state)});
}

fn play(m: *Tested, count: u32, dt: ?f64) void {
    for (0..count) |_| {
        put_record("tick", .{});
        if (dt) |seconds| m.advance(seconds) else m.tick();
        if (m.stalled()) put_record("stalled", .{});
    }
}

pub fn main() void {
    @setEvalBranchQuota(1 << 30);
    var script: Script = .{};
    var m = Tested.init(&script);
    m.observer = observe;
<<<*command in driver.commands
    [[?command.answer]]script.answer_spans[[[command.it.index]]] = .{ [[command.first]], [[command.last]] };[[/]]
    [[?command.set]]m.[[command.it.kind]]s.[[command.it]] = [[command.value]];[[/]]
    [[?command.raise]]m.raise(.[[command.it]]);[[/]]
    [[?command.stop]]m.stop();[[/]]
    [[?command.ticks]]play(&m, [[command.count]], [[?command.tick]]null[[:]][[command.value]][[/]]);[[/]]
    [[?command.expect-state]]put_record("expect", .{m.stateName()});[[/]]
    [[?command.expect-in]]put_record("expect", .{m.isIn([[command.state.constant]])});[[/]]
    [[?command.expect-done]]put_record("expect", .{m.done()});[[/]]
    [[?command.expect-value]]put_record("expect", .{m.[[command.it.kind]]s.[[command.it]]});[[/]]
>>>
    put_text("@kk end");
    put_value(m.stateName());
    put_value(m.done());
<<<*var in machine.vars
    put_value(m.vars.[[var]]);
>>>
    put_text("\n");
}
