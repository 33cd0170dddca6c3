[[?machine.params]]public readonly [[machine]]Params $params;[[/]]
[[?machine.vars]]public readonly [[machine]]Vars $vars;[[/]]
/** @var ?\Closure([[machine]]State): mixed If set, this is told each state that is entered. */
public ?\Closure $observer = null;

<<<?machine.events
/** @var array<string, bool> The events of this tick. */
private array $events = [];
/** @var array<string, bool> Those of the next. */
private array $raised = [];
>>>
<<<?machine.uses.nested
/** @var list<[[machine]]Frame> */
private array $frames = [];
private int $top = 0; // the level of the current state
private int $frameLevel = 0; // whose cell is running
[[?machine.uses.calls]]private bool $returned = false;[[/]]
<<<:
private [[machine]]State $state = [[machine.start.constant]];
[[?machine.uses.branches]]private ?[[machine]]State $nextState = null;[[/]]
private bool $begun = false;
>>>
[[?machine.uses.ticks]]private int $ticks = 0;[[/]]
[[?machine.uses.elapsed]]private float $elapsed = 0.0;[[/]]
<<<?machine.uses.steps
private bool $again = false;
private bool $stalled = false;
>>>
private bool $done = false;

/** The first tick enters the start state. */
public function __construct(public readonly [[?machine.functions]][[machine]]Host $host[[:]]?[[machine]]Host $host = null[[/]])
{
    [[?machine.params]]$this->params = new [[machine]]Params();[[/]]
    [[?machine.vars]]$this->vars = new [[machine]]Vars();[[/]]
<<<?machine.events
    foreach ([[machine]]Event::cases() as $event) {
        $this->events[$event->value] = $this->raised[$event->value] = false;
    }
>>>
<<<?machine.uses.nested
    for ($level = 0; $level < [[machine.frames]]; $level++) {
        $this->frames[] = new [[machine]]Frame();
    }
>>>
}

public function isDone(): bool
{
    return $this->done;
}

/** Whether the last tick was cut short after [[machine.max-steps]] steps. */
public function isStalled(): bool
{
    return [[?machine.uses.steps]]$this->stalled[[:]]false[[/]];
}

/** The current state, which is the innermost. */
public function state(): [[machine]]State
{
    return $this->[[?machine.uses.nested]]frames[$this->top]->[[/]]state;
}

public function stateName(): string
{
    return $this->state()->value;
}

public function isIn([[machine]]State $state): bool
{
<<<?machine.uses.nested
    for ($level = 0; $level <= $this->top; $level++) {
        if ($this->frames[$level]->state === $state) {
            return true;
        }
    }
    return false;
<<<:
    return $this->state === $state;
>>>
}
<<<?machine.events

/** The event is true during the next tick. */
public function raise([[machine]]Event $event): void
{
    $this->raised[$event->value] = true;
}
>>>

public function tick(): void
{
    $this->advance(0.0);
}

/** A tick that also adds $dt to the time spent in each state. */
public function advance(float $dt): void
{
    if ($this->done) {
        return;
    }
<<<?machine.events
    foreach ($this->raised as $name => $raised) {
        $this->events[$name] = $raised;
    }
    foreach ($this->events as $name => $_) {
        $this->raised[$name] = false;
    }
>>>
    [[?machine.uses.steps]]$this->stalled = false;[[/]]
    [[?machine.uses.calls]]$this->returned = false;[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    for ($level = 0; $level <= $this->top; $level++) {
        $frame = $this->frames[$level];
        if ($frame->begun[[?machine.uses.pauses]] && $frame->pausedBy === 0[[/]]) {
            [[?machine.uses.ticks]]$frame->ticks += $frame->ticks < 2147483647 ? 1 : 0;[[/]]
            [[?machine.uses.elapsed]]$frame->elapsed += $dt;[[/]]
        }
    }
>>>
<<<?machine.uses.background
    for ($level = 0; $level < $this->top; $level++) {
        if ([[?machine.uses.pauses]]$this->frames[$level]->pausedBy === 0 && [[/]]$this->watchFrame($level)) {
            break;
        }
    }
>>>
<<<:
    [[?machine.uses.ticks]]$this->ticks += $this->ticks < 2147483647 ? 1 : 0;[[/]]
    [[?machine.uses.elapsed]]$this->elapsed += $dt;[[/]]
>>>
<<<?machine.uses.steps
    for ($steps = 0; $steps < [[machine.max-steps]]; $steps++) {
        $this->takeStep();
        if (!$this->again) {
            return;
        }
    }
    $this->stalled = true;
<<<:
    $this->takeStep();
>>>
}

/** Leaves every active state, and ends the machine. */
public function stop(): void
{
    if ($this->done) {
        return;
    }
    [[?machine.uses.steps]]$this->stalled = false;[[/]]
    [[?machine.events]]$this->clearEvents();[[/]]
<<<!machine.uses.nested
<<<?machine.uses.exits
    if ($this->begun) {
        $this->leaveState($this->state);
    }
>>>
>>>
    $this->endMachine();
}
