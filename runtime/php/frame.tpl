/**
 * An active state.
 *
 * @internal
 */
final class [[machine]]Frame
{
    public [[machine]]State $state = [[machine.start.constant]];
    [[?machine.uses.branches]]public ?[[machine]]State $next = null;[[/]]
    public bool $begun = false;
    [[?machine.uses.ticks]]public int $ticks = 0;[[/]]
    [[?machine.uses.elapsed]]public float $elapsed = 0.0;[[/]]
    [[?machine.uses.calls]]public bool $hasCalled = false;[[/]]
    [[?machine.uses.pauses]]public int $pausedBy = 0; // the level of the sub-flow that paused it, or 0[[/]]
}
