#include "debug/instance.h"

static guint changed_signal;

G_DEFINE_INTERFACE(KkInstance, kk_instance, G_TYPE_OBJECT)

static void
kk_instance_default_init(KkInstanceInterface *interface)
{
    changed_signal = g_signal_new("changed", G_TYPE_FROM_INTERFACE(interface), G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0);
}

const KkStatus *
kk_instance_get_status(KkInstance *self)
{
    return KK_INSTANCE_GET_IFACE(self)->get_status(self);
}

gboolean
kk_instance_get_value(KkInstance *self, const char *name, KkScalar *value)
{
    return KK_INSTANCE_GET_IFACE(self)->get_value(self, name, value);
}

KkJournal *
kk_instance_get_journal(KkInstance *self)
{
    return KK_INSTANCE_GET_IFACE(self)->get_journal(self);
}

static gboolean
can(KkInstance *self, KkAbilities ability)
{
    return (kk_instance_get_status(self)->abilities & ability) != 0;
}

void
kk_instance_set_paused(KkInstance *self, gboolean paused)
{
    if (can(self, KK_CAN_PAUSE))
        KK_INSTANCE_GET_IFACE(self)->set_paused(self, paused);
}

void
kk_instance_step(KkInstance *self)
{
    if (can(self, KK_CAN_STEP))
        KK_INSTANCE_GET_IFACE(self)->step(self);
}

void
kk_instance_set_value(KkInstance *self, const char *name, KkScalar value)
{
    if (can(self, KK_CAN_SET))
        KK_INSTANCE_GET_IFACE(self)->set_value(self, name, value);
}

void
kk_instance_raise(KkInstance *self, const char *event)
{
    if (can(self, KK_CAN_RAISE))
        KK_INSTANCE_GET_IFACE(self)->raise(self, event);
}

void
kk_instance_step_back(KkInstance *self)
{
    if (can(self, KK_CAN_STEP_BACK))
        KK_INSTANCE_GET_IFACE(self)->step_back(self);
}

void
kk_instance_restart(KkInstance *self)
{
    if (can(self, KK_CAN_RESTART))
        KK_INSTANCE_GET_IFACE(self)->restart(self);
}

void
kk_instance_choose(KkInstance *self, guint choice)
{
    if (can(self, KK_CAN_CHOOSE) && choice < kk_instance_get_status(self)->n_choices)
        KK_INSTANCE_GET_IFACE(self)->choose(self, choice);
}

void
kk_instance_set_breakpoints(KkInstance *self, const char *const *states)
{
    KK_INSTANCE_GET_IFACE(self)->set_breakpoints(self, states);
}

void
kk_instance_emit_changed(KkInstance *self)
{
    g_signal_emit(self, changed_signal, 0);
}
