#include "table/grid.h"

enum {
    CELL_MARGINS = 20, /* the padding and border in style.css, and a little more */
    MAX_COLUMNS = 16,
};

#define NO_ROW G_MAXUINT

typedef struct {
    guint row; /* that its cells show, or NO_ROW */
    GtkWidget *cells[MAX_COLUMNS];
} Line;

struct _KkGrid {
    GtkWidget parent_instance;
    GtkAdjustment *adjustments[2]; /* by GtkOrientation */
    KkGridFiller fill;
    gpointer owner;
    guint n_rows;
    guint n_columns;
    int wanted_widths[MAX_COLUMNS];
    int edges[MAX_COLUMNS + 1];
    int row_height;
    Line headings;
    GArray *lines; /* row R is shown by line R modulo their number */
    KkGridSpot target;
    gboolean has_target; /* to scroll to before the next frame */
    gboolean stale;      /* the lines show old data */
    gboolean adjusting;
    int height;
    guint tick;
};

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
};

static void scrollable_init(GtkScrollableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(KkGrid, kk_grid, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, scrollable_init))

static gboolean
get_border(GtkScrollable *scrollable, GtkBorder *border)
{
    *border = (GtkBorder){.top = (gint16)KK_GRID(scrollable)->row_height};
    return TRUE;
}

static void
scrollable_init(GtkScrollableInterface *iface)
{
    iface->get_border = get_border;
}

static int
get_offset(KkGrid *self, GtkOrientation orientation)
{
    return (int)gtk_adjustment_get_value(self->adjustments[orientation]);
}

/* GTK 4.8 does not centre text that it has shortened, so the padding does that for all. */
static GtkWidget *
make_cell(GtkAccessibleRole role, const char *text)
{
    return g_object_new(GTK_TYPE_INSCRIPTION, "accessible-role", role, "text", text, "min-chars", 0,
                        "yalign", 0.0, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                        NULL);
}

/* Later children cover earlier ones: first the cells, then the first column, then the headings. */
static void
add_line(KkGrid *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    Line line = {.row = NO_ROW};
    line.cells[0] = make_cell(GTK_ACCESSIBLE_ROLE_ROW_HEADER, NULL);
    gtk_widget_insert_before(line.cells[0], widget, self->headings.cells[self->n_columns - 1]);
    for (guint column = 1; column < self->n_columns; column++) {
        line.cells[column] = make_cell(GTK_ACCESSIBLE_ROLE_GRID_CELL, NULL);
        gtk_widget_insert_after(line.cells[column], widget, NULL);
    }
    g_array_append_val(self->lines, line);
}

static int
measure_text(GtkWidget *heading)
{
    int width = 0;
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(heading, gtk_inscription_get_text(GTK_INSCRIPTION(heading)));
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

/* The last column takes what is left. */
static void
measure_cells(KkGrid *self, int width)
{
    gtk_widget_measure(self->headings.cells[0], GTK_ORIENTATION_VERTICAL, -1, &self->row_height,
                       NULL, NULL, NULL);
    self->row_height = MAX(self->row_height, 1);
    for (guint i = 0; i < self->n_columns; i++) {
        int text = MAX(self->wanted_widths[i], measure_text(self->headings.cells[i]));
        self->edges[i + 1] = self->edges[i] + text + CELL_MARGINS;
    }
    self->edges[self->n_columns] = MAX(self->edges[self->n_columns], width);
}

static void
configure(GtkAdjustment *adjustment, double extent, double page, double step)
{
    double upper = MAX(extent, page);
    gtk_adjustment_configure(adjustment, MIN(gtk_adjustment_get_value(adjustment), upper - page), 0,
                             upper, step, page, page);
}

static void
bring_into_sight(KkGrid *self, KkGridSpot spot)
{
    double top = (double)spot.row * self->row_height;
    gtk_adjustment_clamp_page(self->adjustments[GTK_ORIENTATION_VERTICAL], top,
                              top + self->row_height);
    if (spot.column > 0)
        gtk_adjustment_clamp_page(self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                                  self->edges[spot.column] - self->edges[1],
                                  self->edges[spot.column + 1]);
}

static void
fit_adjustments(KkGrid *self, int width, int height)
{
    self->adjusting = TRUE;
    measure_cells(self, width);
    configure(self->adjustments[GTK_ORIENTATION_HORIZONTAL], self->edges[self->n_columns], width,
              self->row_height);
    configure(self->adjustments[GTK_ORIENTATION_VERTICAL], (double)self->n_rows * self->row_height,
              MAX(height - self->row_height, 1), self->row_height);
    self->adjusting = FALSE;
}

/* Not during an allocation: GTK loses track of what a widget asks for then. */
static void
fill_rows(KkGrid *self)
{
    int height = gtk_widget_get_height(GTK_WIDGET(self));
    guint first = (guint)(get_offset(self, GTK_ORIENTATION_VERTICAL) / self->row_height);
    guint end = MIN(first + (guint)(height / self->row_height) + 1, self->n_rows);
    while (first + self->lines->len < end)
        add_line(self);
    for (guint row = first; row < first + self->lines->len; row++) {
        Line *line = &g_array_index(self->lines, Line, row % self->lines->len);
        for (guint i = 0; i < self->n_columns; i++) {
            if (row < end && (self->stale || line->row != row))
                self->fill(self->owner, GTK_INSCRIPTION(line->cells[i]), (KkGridSpot){row, i});
            gtk_widget_set_child_visible(line->cells[i], row < end);
        }
        line->row = row < end ? row : NO_ROW;
    }
    self->stale = FALSE;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static gboolean
catch_up(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer unused G_GNUC_UNUSED)
{
    KkGrid *self = KK_GRID(widget);
    self->tick = 0;
    if (!gtk_widget_get_mapped(widget) || self->height == 0)
        return G_SOURCE_REMOVE;
    fit_adjustments(self, gtk_widget_get_width(widget), self->height);
    if (self->has_target)
        bring_into_sight(self, self->target);
    self->has_target = FALSE;
    fill_rows(self);
    return G_SOURCE_REMOVE;
}

static void
catch_up_soon(KkGrid *self)
{
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), catch_up, NULL, NULL);
}

static void
place_line(KkGrid *self, const Line *line)
{
    for (guint column = 0; column < self->n_columns; column++) {
        GdkRectangle area = kk_grid_get_cell_area(self, (KkGridSpot){line->row, column});
        int least = 0;
        gtk_widget_measure(line->cells[column], GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL,
                           NULL);
        area.y = line == &self->headings ? 0 : area.y;
        area.height = MAX(area.height, least);
        gtk_widget_size_allocate(line->cells[column], &area, -1);
    }
}

static void
kk_grid_size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
    KkGrid *self = KK_GRID(widget);
    if (height != self->height)
        catch_up_soon(self);
    self->height = height;
    fit_adjustments(self, width, height);
    for (guint i = 0; i < self->lines->len; i++) {
        if (g_array_index(self->lines, Line, i).row != NO_ROW)
            place_line(self, &g_array_index(self->lines, Line, i));
    }
    place_line(self, &self->headings);
}

static void
on_scrolled(KkGrid *self)
{
    if (!self->adjusting && gtk_widget_get_mapped(GTK_WIDGET(self)))
        fill_rows(self);
}

static void
set_adjustment(KkGrid *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
    GtkAdjustment **slot = &self->adjustments[orientation];
    if (*slot)
        g_signal_handlers_disconnect_by_func(*slot, on_scrolled, self);
    g_clear_object(slot);
    *slot = g_object_ref_sink(adjustment ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(*slot, "value-changed", G_CALLBACK(on_scrolled), self,
                            G_CONNECT_SWAPPED);
}

static void
kk_grid_set_property(GObject *object, guint property, const GValue *value,
                     GParamSpec *spec G_GNUC_UNUSED)
{
    if (property <= PROP_VADJUSTMENT)
        set_adjustment(KK_GRID(object), property - PROP_HADJUSTMENT, g_value_get_object(value));
}

static void
kk_grid_get_property(GObject *object, guint property, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    if (property <= PROP_VADJUSTMENT)
        g_value_set_object(value, KK_GRID(object)->adjustments[property - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void
kk_grid_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(kk_grid_parent_class)->dispose(object);
}

static void
kk_grid_finalize(GObject *object)
{
    KkGrid *self = KK_GRID(object);
    for (gsize i = 0; i < G_N_ELEMENTS(self->adjustments); i++)
        g_clear_object(&self->adjustments[i]);
    g_array_unref(self->lines);
    G_OBJECT_CLASS(kk_grid_parent_class)->finalize(object);
}

static void
kk_grid_class_init(KkGridClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = kk_grid_set_property;
    object_class->get_property = kk_grid_get_property;
    object_class->dispose = kk_grid_dispose;
    object_class->finalize = kk_grid_finalize;
    widget_class->size_allocate = kk_grid_size_allocate;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(widget_class, "cellgrid");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
kk_grid_init(KkGrid *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    self->row_height = 1;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

void
kk_grid_set_filler(KkGrid *self, KkGridFiller fill, gpointer owner)
{
    self->fill = fill;
    self->owner = owner;
}

void
kk_grid_add_column(KkGrid *self, const char *title)
{
    g_return_if_fail(self->n_columns < MAX_COLUMNS && self->lines->len == 0);

    GtkWidget *heading = make_cell(GTK_ACCESSIBLE_ROLE_COLUMN_HEADER, title);
    gtk_widget_add_css_class(heading, "title");
    gtk_widget_insert_after(heading, GTK_WIDGET(self), NULL);
    self->headings.cells[self->n_columns++] = heading;
}

void
kk_grid_set_column_width(KkGrid *self, guint column, int width)
{
    self->wanted_widths[column] = width;
    catch_up_soon(self);
}

void
kk_grid_update(KkGrid *self, guint n_rows)
{
    self->n_rows = n_rows;
    self->stale = TRUE;
    catch_up_soon(self);
}

void
kk_grid_scroll_to(KkGrid *self, KkGridSpot spot)
{
    self->target = spot;
    self->has_target = TRUE;
    catch_up_soon(self);
}

guint
kk_grid_get_rows_in_sight(KkGrid *self)
{
    return (guint)MAX(gtk_widget_get_height(GTK_WIDGET(self)) / self->row_height - 1, 1);
}

GdkRectangle
kk_grid_get_cell_area(KkGrid *self, KkGridSpot spot)
{
    int left = self->edges[spot.column];
    return (GdkRectangle){
        .x = spot.column > 0 ? left - get_offset(self, GTK_ORIENTATION_HORIZONTAL) : 0,
        .y = (int)(spot.row + 1) * self->row_height - get_offset(self, GTK_ORIENTATION_VERTICAL),
        .width = self->edges[spot.column + 1] - left,
        .height = self->row_height,
    };
}

gboolean
kk_grid_find_cell(KkGrid *self, double x, double y, KkGridSpot *spot)
{
    if (y < self->row_height)
        return FALSE;
    if (x >= self->edges[1])
        x += get_offset(self, GTK_ORIENTATION_HORIZONTAL);
    *spot = (KkGridSpot){
        .row = (guint)((y + get_offset(self, GTK_ORIENTATION_VERTICAL)) / self->row_height) - 1};
    while (spot->column < self->n_columns && x >= self->edges[spot->column + 1])
        spot->column++;
    return spot->row < self->n_rows && spot->column < self->n_columns;
}
