<?php

[[machine.notice|comment]]
// A scripted host for `karakuri run`. No generated class can have its name.

declare(strict_types=1);
<<<?machine.namespace

namespace [[*part in machine.namespace]][[!loop.first]]\[[/]][[part]][[/]];
>>>

set_error_handler(fn ($level, $message, $file, $line) => throw new \ErrorException($message, 0, $level, $file, $line));

require __DIR__ . '/machine.php';

function record(string $kind, int|float|bool|string ...$values): void
{
    echo '@kk ', $kind;
    foreach ($values as $value) {
        echo ' ', match (true) {
            is_string($value) => 'x' . bin2hex($value),
            is_float($value) => sprintf('%.16e', $value),
            default => var_export($value, true),
        };
    }
    echo "\n";
}

function advance([[machine]] $m, int $count, ?float $dt): void
{
    for (; $count > 0; $count--) {
        record('tick');
        $dt === null ? $m->tick() : $m->advance($dt);
        if ($m->isStalled()) {
            record('stalled');
        }
    }
}

function answer(int $index, array $arguments): int|float|bool|string
{
    global $answers, $stretches;
    [$next, $last] = $stretches[$index] ?? [0, 0];
    $stretches[$index] = [min($next + 1, $last), $last];
    record('ask', $index, ...[...$arguments, $answers[$index][$next]]);
    return $answers[$index][$next];
}

final class Scripted_Host implements [[machine]]Host
{
<<<*it in machine.actions
    public function [[it]](...$arguments): void { record('do', [[it.index]], ...$arguments); }
>>>
<<<*it in machine.queries
    public function [[it]](...$arguments): [[it.type]] { return answer([[it.index]], $arguments); }
>>>
}

$answers = [
<<<*query in driver.queries
    [[[query.answers]]],
>>>
];
$stretches = [];
$m = new [[machine]](new Scripted_Host());
$m->observer = fn ([[machine]]State $state) => record('enter', $state->value);
<<<*command in driver.commands
[[?command.answer]]$stretches[[[command.it.index]]] = [[[command.first]], [[command.last]]];[[/]]
[[?command.set]]$m->[[command.it.kind]]s->[[command.it]] = [[command.value]];[[/]]
[[?command.raise]]$m->raise([[machine]]Event::[[command.it]]);[[/]]
[[?command.stop]]$m->stop();[[/]]
[[?command.ticks]]advance($m, [[command.count]], [[?command.tick]]null[[:]][[command.value]][[/]]);[[/]]
[[?command.expect-state]]record('expect', $m->stateName());[[/]]
[[?command.expect-in]]record('expect', $m->isIn([[command.state.constant]]));[[/]]
[[?command.expect-done]]record('expect', $m->isDone());[[/]]
[[?command.expect-value]]record('expect', $m->[[command.it.kind]]s->[[command.it]]);[[/]]
>>>
record('end', $m->stateName(), $m->isDone()[[*var in machine.vars]], $m->vars->[[var]][[/]]);
