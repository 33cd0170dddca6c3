//! Prints tests/hosts/transcript.txt.

const std = @import("std");
const guard = @import("guard.zig");
const forge = @import("forge.zig");

fn print(comptime format: []const u8, values: anytype) void {
    var buffer: [100]u8 = undefined;
    const line = std.fmt.bufPrint(&buffer, format ++ "\n", values) catch @panic("a line is too long");
    std.fs.File.stdout().writeAll(line) catch @panic("cannot print");
}

fn wordIf(holds: bool, word: []const u8) []const u8 {
    return if (holds) word else "";
}

const Sentry = struct {
    name: []const u8,
    metres: f64,
    brain: guard.Guard(Sentry) = undefined,

    pub fn playAnim(self: *Sentry, name: []const u8) void {
        print("{s} plays {s}", .{ self.name, name });
    }

    pub fn distance(self: *const Sentry) f64 {
        return self.metres;
    }

    fn observe(self: *Sentry, state: guard.State) void {
        std.debug.assert(self.brain.state() == state);
        print("{s} enters {s}", .{ self.name, guard.nameOf(state) });
    }

    fn show(self: *const Sentry) void {
        print("{s}: {s}{s}{s}{s}, {d} hits", .{
            self.name,
            self.brain.stateName(),
            wordIf(self.brain.isIn(.patrol), ", patrolling"),
            wordIf(self.brain.done(), ", done"),
            wordIf(self.brain.stalled(), ", stalled"),
            self.brain.vars.hits,
        });
    }
};

fn playGuards() void {
    var ann: Sentry = .{ .name = "ann", .metres = 9.0 };
    var bob: Sentry = .{ .name = "bob", .metres = 2.0 };
    ann.brain = .init(&ann);
    bob.brain = .init(&bob);
    ann.brain.observer = Sentry.observe;
    ann.brain.tick();
    bob.brain.tick();
    bob.brain.tick();
    ann.show();
    bob.show();

    ann.brain.params.sight = 10;
    for (0..4) |_| ann.brain.tick();
    ann.brain.params.sight = 8;
    ann.brain.tick();
    ann.brain.advance(61.0);
    ann.brain.raise(.alarm);
    ann.brain.tick();
    ann.brain.tick();
    ann.brain.stop();
    ann.brain.tick();
    ann.show();
    bob.show();
}

const Smith = struct {
    machine: forge.Forge(Smith) = undefined,

    pub fn report(_: *Smith, a: i32, b: i32, c: i32) void {
        print("report {d} {d} {d}", .{ a, b, c });
    }

    pub fn meddle(self: *Smith) i32 {
        self.machine.vars.total += 10;
        self.machine.params.step *= 2;
        self.machine.raise(.bell);
        return 1;
    }

    fn tick(self: *Smith) void {
        self.machine.tick();
        print("forge: {s}{s}{s}{s}", .{
            self.machine.stateName(),
            wordIf(self.machine.isIn(.work), ", working"),
            wordIf(self.machine.done(), ", done"),
            wordIf(self.machine.stalled(), ", stalled"),
        });
    }
};

// A copy, taken inside a sub-flow with an event pending, carries on without its original.
fn playForge() void {
    var master: Smith = .{};
    master.machine = .init(&master);
    master.tick();
    var heir = master;
    heir.machine.host = &heir;
    heir.tick();
    heir.machine.params.step = -1;
    heir.tick();
    std.debug.assert(master.machine.state() == .strike);
}

pub fn main() void {
    playGuards();
    playForge();
}
