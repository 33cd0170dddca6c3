[[machine]]Observer = procedure(State: [[machine]]State) of object;

[[machine]] = class
<<<?machine.uses.nested
private type
    // An active state.
    [[machine]]Frame = record
        State[[?machine.uses.branches]], Next[[/]]: [[machine]]State;
        Begun[[?machine.uses.branches]], Leaving[[/]][[?machine.uses.calls]], HasCalled[[/]]: Boolean;
        [[?machine.uses.ticks]]Ticks: Integer;[[/]]
        [[?machine.uses.elapsed]]Elapsed: Double;[[/]]
        [[?machine.uses.pauses]]PausedBy: Integer; // the level of the sub-flow that paused it, or 0[[/]]
    end;
>>>
private
    FHost: [[machine.host]];
    FObserver: [[machine]]Observer;
    [[?machine.events]]FEvents, FRaised: array[[[machine]]Event] of Boolean;[[/]]
<<<?machine.uses.nested
    FFrames: array[0..[[machine.frames]] - 1] of [[machine]]Frame;
    FTop: Integer; // the level of the current state
    FLevel: Integer; // whose cell is running
    [[?machine.uses.calls]]FReturned: Boolean;[[/]]
<<<:
    FState[[?machine.uses.branches]], FNext[[/]]: [[machine]]State;
    FBegun[[?machine.uses.branches]], FLeaving[[/]]: Boolean;
>>>
    [[?machine.uses.ticks]]FTicks: Integer;[[/]]
    [[?machine.uses.elapsed]]FElapsed: Double;[[/]]
    [[?machine.uses.steps]]FAgain, [[/]]FStalled, FDone: Boolean;
<<<?members
    [[members]]
>>>
<<<*state in machine.states
    procedure [[state]](First: Boolean);
<<<*helper in state.helpers
    function [[helper]]: Boolean;
>>>
    [[?state.background]]procedure [[state.background-function]];[[/]]
    [[?exit]]procedure [[state.exit-function]];[[/]]
>>>
    [[?machine.uses.nested]]function GetState: [[machine]]State;[[/]]
    function GetStateName: string;
    procedure TakeStep;
    procedure EndMachine;
    [[?machine.uses.exits]]procedure LeaveState(AState: [[machine]]State);[[/]]
    [[?machine.uses.branches]]procedure TakeBranch(Target: [[machine]]State);[[/]]
    [[?machine.uses.same-tick-branches]]procedure TakeBranchNow(Target: [[machine]]State);[[/]]
    [[?machine.uses.jumps]]procedure TakeInterrupt(Target: [[machine]]State);[[/]]
<<<?machine.uses.nested
    procedure FocusFrame(Level: Integer);
    procedure PlaceFrame(Level: Integer; AState: [[machine]]State);
    [[?machine.uses.background]]function WatchFrame(Level: Integer): Boolean;[[/]]
    [[?machine.uses.exits]]procedure UnwindFrames(Lowest: Integer);[[/]]
    [[?machine.uses.calls]]procedure CallSubFlow(SubFlow: [[machine]]State);[[/]]
    [[?machine.uses.calls]]function AwaitSubFlow(SubFlow: [[machine]]State): Boolean;[[/]]
    [[?machine.uses.returns]]procedure LeaveSubFlow;[[/]]
    [[?machine.uses.pauses]]procedure TakePause(SubFlow: [[machine]]State);[[/]]
>>>
public
    [[?machine.params]]Params: [[machine]]Params;[[/]]
    [[?machine.vars]]Vars: [[machine]]Vars;[[/]]
    // The first tick enters the start state.
    constructor Create(const AHost: [[machine.host]][[!machine.functions]] = nil[[/]]);
    procedure Tick;
    // A tick that also adds DeltaTime to the time spent in each state.
    procedure Advance(DeltaTime: Double);
    // Leaves every active state, and ends the machine.
    procedure Stop;
<<<?machine.events
    // The event is true during the next tick.
    procedure RaiseEvent(Event: [[machine]]Event);
>>>
    function IsIn(AState: [[machine]]State): Boolean;
    property Host: [[machine.host]] read FHost;
    // If set, this is told each state that is entered.
    property Observer: [[machine]]Observer read FObserver write FObserver;
    property Done: Boolean read FDone;
    // Whether the last tick was cut short after [[machine.max-steps]] steps.
    property Stalled: Boolean read FStalled;
    property State: [[machine]]State read [[?machine.uses.nested]]GetState[[:]]FState[[/]];
    property StateName: string read GetStateName;
end;
