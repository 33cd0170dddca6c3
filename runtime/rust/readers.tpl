<<<# What expressions call.
<<<?machine.uses.ticks

fn ticks(&self) -> i32 {
    [[pack.running]].ticks
}
>>>
<<<?machine.uses.elapsed

fn elapsed(&self) -> f64 {
    [[pack.running]].elapsed
}
>>>
<<<?machine.events

fn heard(&self, event: Event) -> bool {
    self.events[event as usize]
}
<<<?machine.uses.steps

fn use_up(&mut self, event: Event) {
    self.events[event as usize] = false;
}
>>>
>>>
<<<?machine.uses.abs-float

// Older compilers have `f64::abs` only in `std`.
fn abs(a: f64) -> f64 {
    a.max(-a)
}
>>>
<<<?machine.uses.divide-or-zero-int

fn divide(a: i32, b: i32) -> i32 {
    a.checked_div(b).unwrap_or(0)
}
>>>
<<<?machine.uses.divide-or-zero-float

fn divide_real(a: f64, b: f64) -> f64 {
    if b == 0.0 {
        0.0
    } else {
        a / b
    }
}
>>>
<<<?machine.uses.remainder-or-zero

fn remainder(a: i32, b: i32) -> i32 {
    a.checked_rem(b).unwrap_or(0)
}
>>>
