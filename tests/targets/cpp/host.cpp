// Prints tests/hosts/transcript.txt.
#include "forge.hpp"
#include "guard.hpp"

#include <cassert>
#include <iostream>
#include <type_traits>

using Castle::Works::Forge;

static_assert(std::is_trivially_copyable_v<Guard> && std::is_trivially_copyable_v<Forge>);

namespace {

struct Sentry final : Guard::Host, Guard::Observer {
    Sentry(std::string_view called, double away) : name(called), metres(away) {}

    void play_anim(std::string_view anim) override
    {
        std::cout << name << " plays " << anim << '\n';
    }

    double distance() override { return metres; }

    void entered(Guard::State state) override
    {
        assert(brain.is_in(state) && brain.state() == state);
        std::cout << name << " enters " << Guard::name_of(state) << '\n';
    }

    void show() const
    {
        std::cout << name << ": " << brain.state_name()
                  << (brain.is_in(Guard::State::Patrol) ? ", patrolling" : "")
                  << (brain.done() ? ", done" : "") << (brain.stalled() ? ", stalled" : "") << ", "
                  << brain.vars.hits << " hits\n";
    }

    std::string_view name;
    double metres;
    Guard brain{*this};
};

void play_guards()
{
    Sentry ann("ann", 9.0);
    Sentry bob("bob", 2.0);
    ann.brain.observer = &ann;
    ann.brain.tick();
    bob.brain.tick();
    bob.brain.tick();
    ann.show();
    bob.show();

    ann.brain.params.sight = 10;
    for (int i = 0; i < 4; i++)
        ann.brain.tick();
    ann.brain.params.sight = 8;
    ann.brain.tick();
    ann.brain.advance(61.0);
    ann.brain.raise(Guard::Event::Alarm);
    ann.brain.tick();
    ann.brain.tick();
    ann.brain.stop();
    ann.brain.tick();
    ann.show();
    bob.show();
}

struct Smith final : Forge::Host {
    void report(std::int32_t a, std::int32_t b, std::int32_t c) override
    {
        std::cout << "report " << a << ' ' << b << ' ' << c << '\n';
    }

    std::int32_t meddle() override
    {
        forge.vars.total += 10;
        forge.params.step *= 2;
        forge.raise(Forge::Event::Bell);
        return 1;
    }

    void tick()
    {
        forge.tick();
        std::cout << "forge: " << forge.state_name()
                  << (forge.is_in(Forge::State::Work) ? ", working" : "")
                  << (forge.done() ? ", done" : "") << (forge.stalled() ? ", stalled" : "") << '\n';
    }

    Forge forge{*this};
};

// A copy, taken inside a sub-flow with an event pending, carries on without its original.
void play_forge()
{
    Smith master;
    Smith heir;
    master.tick();
    heir.forge = master.forge;
    heir.forge.host = &heir;
    heir.tick();
    heir.forge.params.step = -1;
    heir.tick();
    assert(master.forge.state() == Forge::State::Strike);
}

} // namespace

int main()
{
    play_guards();
    play_forge();
}
