{# The first page of a shelf: what to print, collect and do, and what goes into each box. #}
{% import "parts.xml" as parts %}
{% macro words(key) %}{{ bold(say("shelf." ~ key, **kwargs)) }}{% endmacro %}
{% set pencils = shelf | sum(attribute="pencils") %}
<page spacing="tight" smallest="0.82">
  {{ parts.head(title, words("facts", n=shelf | length), "emblem", looks(shelf[0].pages.game)) }}
  {{ parts.section(say("lesson.page.print-title"), 1) }}
  <text>{{ bold(say("lesson.page.print", n=numbers.sheets, paper=theme.paper, duplex=duplex)) }}</text>

  {{ parts.section(say("lesson.page.collect-title"), 2) }}
  <text>{{ words("collect", n=shelf | length, paper=theme.paper) }}</text>
  {% call parts.material(to_collect) %}
  {% if pencils %}<row spacing="hair">{{ parts.sign("pencil") }}<text style="bold">{{ words("pencils", n=pencils) }}</text></row>{% endif %}
  {% endcall %}
  {% if shelf | selectattr("kit.kind", "==", "pieces") | list %}<text>{{ say("lesson.page.kinds") }}</text>{% endif %}

  {{ parts.section(words("make-title"), 3) }}
  <text>{{ words("labels") }}</text>
  {% if shelf | selectattr("cards") | list %}<text>{{ words("fold") }}</text>{% endif %}
  {% if pencils %}<text>{{ words("refill") }}</text>{% endif %}

  {{ parts.section(words("fill-title"), 4) }}
  {% for box in shelf %}
  {% set own = box.pages %}
  <box pad="narrow" colour="{{ own.game.family.colour }}">
    <row>
      <figure of="{{ ref(partial(game_picture, own.game)) }}" alt="{{ say('labels.alt.game', title=own.title) }}" width="side" height="emblem"
              grow="{{ [60 // shelf | length, 25] | min }}%"/>
      <column share="1" spacing="hair">
        <heading style="heading plain"><b>{{ own.title }}</b> · {{ say("lesson.page.pages", span=span(numbers.pages[loop.index0])) }}</heading>
        <text>
          {{ words("pencils", n=box.pencils) if box.pencils else words("pieces", things=in_words(box.pieces), size=own.largest_piece | float) }}
          {%- if box.cards %}, {{ words("cards", n=box.cards) }}{% endif %}.
          {{ words("tiles", n=own.board.pages | length) if own.board.pages | length > 1 }}
        </text>
      </column>
    </row>
  </box>
  {% endfor %}
  {{ parts.small_parts() if to_collect }}
  {{ parts.foot() }}
</page>
