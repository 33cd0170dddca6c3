/* GtkSourceView 5.6 leaks an array for each completion. Excusing it here spares most cases the slow
 * second run of driver/leaks.c. The linker's --wrap gives these functions their names. */
#include <gtksourceview/gtksource.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */
__attribute__((weak)) void __lsan_disable(void);
__attribute__((weak)) void __lsan_enable(void);
GtkSourceCompletion *__real_gtk_source_view_get_completion(GtkSourceView *view);
GtkSourceCompletion *__wrap_gtk_source_view_get_completion(GtkSourceView *view);

GtkSourceCompletion *
__wrap_gtk_source_view_get_completion(GtkSourceView *view)
{
    if (!__lsan_disable)
        return __real_gtk_source_view_get_completion(view);
    __lsan_disable();
    GtkSourceCompletion *completion = __real_gtk_source_view_get_completion(view);
    __lsan_enable();
    return completion;
}
/* NOLINTEND(bugprone-reserved-identifier) */
