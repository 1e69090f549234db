/* What is wrong with an XML file is said, with its line; and the limits hold. */
#include "base/cw-error.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"

#define HEAD "<pack format='1' kit='boulder-dash'>"
#define PACK(body) HEAD "\n" body "</pack>"
#define LEVEL(body) HEAD "<level width='2' height='1'>\n" body "</level></pack>"
#define ACTOR(body) HEAD "<actor id='a' extends='boulder'>\n" body "</actor></pack>"
#define REACTION(body) ACTOR ("<reaction>" body "</reaction>")
#define KIT(attributes, body)                                                                      \
  "<pack format='1'>\n<kit id='k' " attributes "><actor id='e' class='static'/>" body              \
  "</kit></pack>"
#define LINE "................ "
#define FIVE_LINES LINE LINE LINE LINE LINE

/* Every fault is on line 2. */
typedef struct
{
  const char *name, *text, *message;
} Fault;

static const Fault faults[] = {
  { "class", PACK ("<actor id='a' class='faler'/>"), "did you mean “faller”" },
  { "attribute", ACTOR ("<set name='push-chanse' value='1'/>"), "did you mean “push-chance”" },
  { "value", ACTOR ("<set name='push-chance' value='0,5'/>"), "with a decimal point" },
  { "choice", ACTOR ("<set name='round' value='ture'/>"), "did you mean “true”" },
  { "state", ACTOR ("<set state='faling' name='round' value='true'/>"), "“a:falling”" },
  { "symbol-state", ACTOR ("<symbol state='faling' char='x'/>"), "“a:falling”" },
  { "animation-state", ACTOR ("<animation state='faling'/>"), "“a:falling”" },
  { "like", ACTOR ("<animation like='wal'/>"), "did you mean “wall”" },
  { "symbol", ACTOR ("<symbol char='xy'/>"), "one character" },
  { "set-another", ACTOR ("<set actor='wall' name='round' value='true'/>"), "another actor" },
  { "trigger", REACTION ("<when event='tuoched'/>"), "did you mean “touched”" },
  { "condition", REACTION ("<when event='hit'/><if test='neighbor'/>"), "mean “neighbour”" },
  { "effect", REACTION ("<when event='hit'/><then do='becom'/>"), "did you mean “become”" },
  { "no-trigger", REACTION ("<then do='win'/>"), "when" },
  { "empty-reaction", REACTION (""), "when" },
  { "two-triggers", REACTION ("<when event='hit'/><when event='pushed'/>"), "when" },
  { "clause-attribute", REACTION ("<when event='after' tick='1'/>"), "did you mean “ticks”" },
  { "clause-without-attributes", REACTION ("<when event='hit' ticks='1'/>"), "“ticks”" },
  { "clause-range", REACTION ("<when event='every' ticks='0'/>"), "1000000" },
  { "clause-actor", REACTION ("<when event='next-to' actors='dirt wal'/>"), "mean “wall”" },
  { "rule-reacts",
    PACK ("<rule id='a' class='flag'><reaction><when event='hit'/></reaction></rule>"),
    "cannot have reactions" },
  { "frame-width", ACTOR ("<animation><frame>...</frame></animation>"), "is 3 wide" },
  { "frame-height", ACTOR ("<animation><frame>" FIVE_LINES "</frame></animation>"), "16 lines" },
  { "extends", PACK ("<actor id='a' extends='bolder'/>"), "did you mean “boulder”" },
  { "no-class", PACK ("<actor id='a'/>"), "either have a class" },
  { "circle", PACK ("<actor id='a' extends='b'/><actor id='b' extends='a'/>"), "in a circle" },
  { "rule-as-actor", PACK ("<actor id='a' class='flag'/>"), "written as <rule>" },
  { "same-id", PACK ("<actor id='a' class='static'/><rule id='a' class='flag'/>"), "repeats" },
  { "element", PACK ("<levle/>"), "did you mean <level>" },
  { "xml-attribute", PACK ("<level width='1' height='1' nmae='x'/>"), "did you mean “name”" },
  { "missing-attribute", PACK ("<level width='1'/>"), "height" },
  { "stray-text", LEVEL ("<map>WW</map>"), "not valid" },
  { "text-before-elements", LEVEL ("<detail name='a'>a<b/></detail>"), "stray text" },
  { "attribute-twice", PACK ("<level Width='1' width='2' height='1'/>"), "“width” twice" },
  { "kit", "\n<pack format='1' kit='boulder'/>", "there is no kit “boulder”; did you mean" },
  { "no-kit", "\n<pack format='1'/>", "needs one kit" },
  { "newer-format", "\n<pack format='2' novelty='x'><new/></pack>", "newer Cavewright" },
  { "newer-kit", "\n<pack format='1' kit='boulder-dash' kit-revision='999'/>", "revision 999" },
  { "not-a-pack", "\n<art format='1'/><!-- <pack -->", "not a pack" },
  { "not-ours", "\n<packet/>", "not a Cavewright file" },
  { "truncated", HEAD "\n<level width='1' height='1'>", "not well formed" },
  { "entity", "\n<!DOCTYPE pack [<!ENTITY a 'b'>]>" PACK (""), "entities" },
  { "undefined-entity", PACK ("<detail name='a'>&nbsp;</detail>"), "nbsp" },
  { "override-actor", LEVEL ("<set actor='clok' name='time' value='1'/>"), "mean “clock”" },
  { "override-nobody", LEVEL ("<set name='time' value='1'/>"), "must name an actor" },
  { "override-fixed", LEVEL ("<set actor='explosion' name='stages' value='2'/>"), "definition" },
  { "set-twice",
    LEVEL ("<set actor='clock' name='time' value='1'/><set actor='clock' name='time' value='2'/>"),
    "repeats the <set> of line 2" },
  { "two-maps", LEVEL ("<map><row>WW</row></map><map><row>WW</row></map>"), "repeats" },
  { "long-row", LEVEL ("<map><row>WWW</row></map>"), "longer than" },
  { "extra-row", LEVEL ("<map><row>WW</row><row>WW</row></map>"), "height is 1" },
  { "code", LEVEL ("<map><row>W☃</row></map>"), "“☃”, in column 2" },
  { "uneven-codes",
    LEVEL ("<legend><key code='a' piece='wall'/><key code='bb' piece='dirt'/></legend>"),
    "equally" },
  { "long-code", LEVEL ("<legend><key code='aaaaa' piece='wall'/></legend>"), "from 1 to 4" },
  { "empty-key", LEVEL ("<legend><key code='a' piece=''/></legend>"), "must name an actor" },
  { "placed-value", LEVEL ("<legend><key code='a' piece='wall{rund=true}'/></legend>"), "“round”" },
  { "shape", LEVEL ("<shapes><lime/></shapes>"), "did you mean “line”" },
  { "shape-attribute", LEVEL ("<shapes><line actr='wall'/></shapes>"), "did you mean “actor”" },
  { "shape-actor", LEVEL ("<shapes><line actor='wal'/></shapes>"), "did you mean “wall”" },
  { "shape-content", LEVEL ("<shapes><line><point/></line></shapes>"), "only attributes" },
  { "check", LEVEL ("<require check='solveable'/>"), "did you mean “solvable”" },
  { "check-attribute", LEVEL ("<require check='solvable' spare='1'/>"), "mean “spare-time”" },
  { "moves", LEVEL ("<run moves='r3 x'/>"), "“x” is not a move" },
  { "run-limit", LEVEL ("<run moves='r9999999 l2'/>"), "limit of 10000000 ticks" },
  { "size-limit", PACK ("<level width='1025' height='1'/>"), "limit of 1024 × 1024" },
  { "size-zero", PACK ("<level width='0' height='1'/>"), "at least 1 × 1" },
  { "import-what", PACK ("<import/>"), "either a kit or a file" },
  { "import-actor", PACK ("<import kit='boulder-dash' actors='wal'/>"), "did you mean “wall”" },
  { "import-outside", PACK ("<import file='../kit.xml'/>"), "no other may be read" },
  { "kit-empty", KIT ("empty=''", ""), "empty space" },
  { "kit-levels", KIT ("empty='e'", "<level width='1' height='1'/><level width='1' height='1'/>"),
    "only one level" },
};

static void
test_fault (gconstpointer data)
{
  const Fault *fault = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (cw_test_try_pack ("bad.xml", fault->text, NULL, &error));
  cw_assert_contains (error->message, fault->message);
  cw_assert_contains (error->message, "bad.xml:2: ");
}

/* The text is the head, then the numbered part so many times, then the tail. */
typedef struct
{
  const char *name, *head, *before_number, *after_number, *tail;
  int times;
  gboolean just_over; /* with one part fewer it loads */
} Excess;

static const Excess excesses[] = {
  { "levels", HEAD, "<level width='1' height='1' name='", "'/>", "</pack>", CW_MAX_LEVELS + 1,
    TRUE },
  { "actors", "<pack format='1'><kit id='k' empty='a0'>", "<actor class='static' id='a", "'/>",
    "</kit></pack>", CW_MAX_ACTORS + 1, TRUE },
  { "actors-with-kit", HEAD, "<actor class='static' id='a", "'/>", "</pack>", CW_MAX_ACTORS },
  { "imports", HEAD, "<import kit='boulder-dash' actors='wall'/><!-- ", " -->", "</pack>",
    CW_MAX_IMPORTS + 1, TRUE },
  { "reactions", HEAD "<actor id='a' class='static'>", "<reaction><when event='every' ticks='1",
    "'/></reaction>", "</actor></pack>", CW_MAX_REACTIONS + 1, TRUE },
  { "effects", HEAD "<actor id='a' class='static'><reaction><when event='hit'/>",
    "<then do='score' points='", "'/>", "</reaction></actor></pack>", CW_MAX_CLAUSES + 1, TRUE },
  { "depth", HEAD "<level width='1' height='1'><shapes>", "<a", ">", "", 100000 },
  { "names", HEAD "<level width='1' height='1'><shapes>", "<a", "/>", "", 100000 },
  { "attributes", "<pack", " a", "=''", "/>", 100000 },
};

static char *
spell_excess (const Excess *excess, int times)
{
  GString *text = g_string_new (excess->head);

  for (int i = 0; i < times; i++)
    g_string_append_printf (text, "%s%d%s", excess->before_number, i, excess->after_number);
  return g_string_free (g_string_append (text, excess->tail), FALSE);
}

static void
test_excess (gconstpointer data)
{
  const Excess *excess = data;
  g_autofree char *over = spell_excess (excess, excess->times);
  g_autofree char *within = spell_excess (excess, excess->times - 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (cw_test_try_pack ("large.xml", over, NULL, &error));
  g_assert_error (error, CW_ERROR, CW_ERROR_LIMIT);
  if (excess->just_over)
    cw_pack_free (cw_test_parse_pack ("large.xml", within));
}

static void
test_short_rows_cannot_fill_memory (void)
{
  g_autoptr (GString) text = g_string_new (HEAD);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= CW_MAX_PACK_CELLS / CW_MAX_LEVEL_SIDE / CW_MAX_LEVEL_SIDE; i++)
    {
      g_string_append (text, "<level width='1024' height='1024'><map>");
      for (int y = 0; y < CW_MAX_LEVEL_SIDE; y++)
        g_string_append (text, "<row/>");
      g_string_append (text, "</map></level>");
    }
  g_assert_null (
      cw_test_try_pack ("large.xml", g_string_append (text, "</pack>")->str, NULL, &error));
  g_assert_error (error, CW_ERROR, CW_ERROR_LIMIT);
}

static void
test_short_row_is_mended (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CwPack) pack =
      cw_test_try_pack ("short.xml", LEVEL ("<map><row>W</row></map>"), warnings, NULL);

  g_assert_cmpstr (cw_piece_text (cw_pack_level (pack, 0)->layers[CW_LAYER_MAP][1]), ==, "space");
  g_assert_cmpuint (warnings->len, ==, 1);
  cw_assert_contains ((char *) warnings->pdata[0], "short.xml:2: the row is shorter");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    cw_test_add (test_fault, &faults[i], "/xml/fault/%s", faults[i].name);
  for (guint i = 0; i < G_N_ELEMENTS (excesses); i++)
    cw_test_add (test_excess, &excesses[i], "/xml/limit/%s", excesses[i].name);
  g_test_add_func ("/xml/limit/cells", test_short_rows_cannot_fill_memory);
  g_test_add_func ("/xml/short-row-is-mended", test_short_row_is_mended);
  return g_test_run ();
}
