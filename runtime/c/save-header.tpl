
// Enough for any save of this machine, with its NUL.
#define [[machine.macro]]_SAVE_SIZE [[machine.save-size]]

// Writes the stack, the vars and the pending events as text. Like snprintf, it returns the whole
// length, so the save fits if that is less than size. Save and restore only between ticks.
size_t [[machine.prefix]]_save(const [[machine]] *m, char *buffer, size_t size);
// Puts a started instance where the save was made. It runs no cell, and leaves the params alone.
// If the save is refused, the instance is unchanged and reason, which may be null, says why.
bool [[machine.prefix]]_restore([[machine]] *m, const char *text, char *reason, size_t reason_size);
