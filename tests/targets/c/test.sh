#!/usr/bin/env bash
# C on a microcontroller, and beside the standard headers.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

AVR=(avr-gcc -mmcu=atmega328p -std=c99 -Os -Wall -Wextra -pedantic -Werror)

test_avr_compiles_every_conformance_machine() {
    need avr-gcc
    run 0 karakuri gen "$SOURCE_DIR"/tests/conformance/*.ksm -t c
    run 0 "${AVR[@]}" -c ./*.c
}

test_avr_links_without_a_heap() {
    need avr-gcc avr-nm
    run 0 karakuri gen "$SOURCE_DIR"/tests/{conformance/guard,hosts/forge}.ksm -t c
    cat >board.c <<'END'
#include "forge.h"
#include "guard.h"
#include <avr/io.h>

void guard_host_play_anim(Guard *m, const char *name) { (void)m; PORTB = name[0]; }
double guard_host_distance(Guard *m) { (void)m; return PINC; }
int32_t castle_works_forge_host_meddle(CastleWorksForge *m) { (void)m; return PIND; }
void castle_works_forge_host_report(CastleWorksForge *m, int32_t a, int32_t b, int32_t c)
{
    (void)m;
    PORTB = a + b + c;
}

int main(void)
{
    Guard guard;
    CastleWorksForge forge;
    guard_start(&guard, 0);
    castle_works_forge_start(&forge, 0);
    for (;;) {
        guard_advance(&guard, 0.02);
        castle_works_forge_tick(&forge);
    }
}
END
    run 0 "${AVR[@]}" board.c guard.c forge.c -o board.elf
    run 0 avr-nm board.elf
    contains "$OUT" 'T guard_advance'
    lacks "$OUT" alloc
}

# The optimiser works out every test. The program links only if none of them calls `wrong`.
test_avr_computes_constants_in_32_bits() {
    need avr-gcc
    cat >wide.ksm <<'END'
<machine format="1" name="Wide" start="A">
  <action name="wrong"/>
  <state name="A" kind="end">
    <init>
      if 60 * 1000 != 60000 or 2 * 100 * 200 * 3 != 120000 { wrong() }
      if 32767 + 1 != 32768 or -32767 - 2 != -32769 { wrong() }
      if -(-32767 - 1) != 32768 or (-32767 - 1) / -1 != 32768 { wrong() }
      if (100 + 200) * 300 / 1000 != 90 { wrong() }
    </init>
  </state>
</machine>
END
    run 0 karakuri gen wide.ksm -t c
    echo 'int main(void) { Wide m; wide_start(&m, 0); wide_tick(&m); }' >>wide.c
    run 0 "${AVR[@]}" wide.c -o wide.elf
}

test_no_header_hides_a_standard_one() {
    need cc
    for stem in string math stdint Time timer; do
        cp "$SOURCE_DIR/tests/conformance/strings.ksm" "$stem.ksm"
    done
    run 0 karakuri gen ./*.ksm -t c
    printf '%s\n' ./*.h | sort >headers
    holds headers $'./Time.ksm.h\n./math.ksm.h\n./stdint.ksm.h\n./string.ksm.h\n./timer.h'
    printf '#include <math.h>\n#include "math.ksm.h"\ndouble two(void) { return sqrt(4); }\n' >user.c
    run 0 cc -std=c99 -Wall -Werror -I. -c ./*.c
}

# Up to 256 states are kept in a byte.
test_reaches_the_last_state_on_both_sides_of_a_byte() {
    local count i
    cat >main.c <<'END'
#include "chain.h"
#include <stdio.h>

int main(void)
{
    Chain chain;
    chain_start(&chain, NULL);
    for (int i = 0; i < 1000; i++) chain_tick(&chain);
    printf("%s, in %d byte(s)\n", chain_state_name(&chain), (int)sizeof chain.state);
}
END
    for count in 256 257; do
        {
            echo '<machine format="1" name="Chain" start="S1">'
            for ((i = 1; i < count; i++)); do
                echo "<state name='S$i'><branch to='S$((i + 1))'/></state>"
            done
            echo "<state name='S$count' kind='end'/></machine>"
        } >chain.ksm
        run 0 karakuri gen chain.ksm -t c
        run 0 cc -Wall -Wconversion -Werror main.c chain.c -o chain
        run 0 ./chain
        contains "$OUT" "S$count, in $((count == 256 ? 1 : 4)) byte(s)"
    done
}

run_cases "$@"
