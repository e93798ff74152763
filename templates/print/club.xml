{# The first page of a club: what to do once, and the course at a glance. #}
{% import "parts.xml" as parts %}
{% import "aims.xml" as aims %}
{% macro words(key) %}{{ bold(say("club.front." ~ key, **kwargs)) }}{% endmacro %}
{% macro pages_of(name) %}{{ say("club.front.page", pages=span(numbers.pages[name])) }}{% endmacro %}
<page spacing="hair" smallest="0.77">
  {{ parts.head(title, words("note", weeks=weeks | length, pupils=wish.pupils, minutes=wish.lesson_minutes), "trophy") }}

  {{ parts.section(words("print-title")) }}
  <text>
    {{ words("print", n=numbers.total, paper=theme.paper, duplex=duplex) }}
    {{ words("total", n=weeks | sum(attribute="sheets")) }}
    {{ words("cards", pages=pages_of("cards") | string, halved=are_cards_halved) }}
    {{ words("answers", pages=pages_of("answers") | string) if "answers" in numbers.pages }}
  </text>

  {{ parts.section(words("collect-title")) }}
  {% call parts.material(to_collect) %}
  <row spacing="hair">{{ parts.sign("pencil") }}<text style="bold">{{ words("pencils", n=wish.pupils) }}</text></row>
  {% endcall %}
  <text>{% for sentence in about_pieces %}{{ sentence }} {% endfor %}</text>

  {{ parts.section(words("term")) }}
  <text>{{ words("routine") }} {{ words("shared") if wish.pupils % 2 }}</text>
  <grid columns="{{ 1 + (theme.is_wide and weeks | length > 12) }}" spacing="narrow" gap="narrow">
    {% for unit, own in units %}
    <box pad="narrow" pad-down="tight" spacing="hair" colour="{{ own[0].week.games and own[0].week.games[0].family.colour or '' }}">
      {% if unit %}<heading style="body accent" keep="1">{{ say("club.units." ~ unit ~ ".title") }}</heading>{% endif %}
      {% for one in own %}
      <row spacing="narrow" valign="top" grow="{{ 'wide' if weeks | length <= 12 }}">
        <column width="1.3em"><text style="accent bold" align="right">{{ one.week.number }}</text></column>
        <text share="1">{{ one.subject }}{{ " · " ~ say("club.focus." ~ one.focus ~ ".title") if one.week.kind == "play" and one.focus != "new" }}</text>
        <text style="quiet">{{ pages_of(("guide", one.week.number)) }} · {{ words("sheets", n=one.sheets) }}</text>
      </row>
      {% endfor %}
    </box>
    {% endfor %}
  </grid>
  {% set own_aims = aims_of(games) %}
  <column gap="section" whole="1">{{ aims.line(own_aims) }}{{ aims.grid(own_aims, "cell") }}</column>
  {{ parts.small_parts() if to_collect }}
  {{ parts.foot() }}
</page>
