{# The first page of a club: what to do once, and the term at a glance with what to copy each week. #}
{% import "parts.xml" as parts %}
{% import "aims.xml" as aims %}
{% set pupils, columns = weeks[0].pupils, ["guide", "rules", "board", "puzzles", "pieces"] %}
{% macro words(key) %}{{ say("club.front." ~ key, **kwargs) }}{% endmacro %}

{% macro game(week) %}
{% set entry = week.game.entry %}
<row colour="{{ week.game.family.colour }}" spacing="narrow">
  <badge style="large accent">{{ week.number }}</badge>
  <column share="1">
    <text style="accent bold">{{ week.game.title(lang) }}</text>
    <text style="note quiet">{% for skill in entry.trains %}{{ say("club.skills." ~ skill) }}{{ ", " if not loop.last }}{% endfor %}</text>
  </column>
  <figure of="{{ ref(partial(stairs, entry.level)) }}" alt="{{ say('labels.alt.level', n=entry.level) }}" size="apart"/>
</row>
{% endmacro %}

<page spacing="hair" style="small" smallest="0.86">
  {{ parts.head(title, words("note", weeks=weeks | length, pupils=pupils), "trophy") }}

  {{ parts.section(words("print-title")) }}
  <text>
    {{ words("print", n=numbers.total, paper=theme.paper, duplex=duplex) }}
    {{ words("cards", pages=pages_of("cards"), halved=are_cards_halved) }}
    {{ words("answers", pages=pages_of("answers")) if "answers" in numbers.pages }}
  </text>

  {{ parts.section(words("collect-title")) }}
  <column style="body">
    {% call parts.material(to_collect) %}
    <row spacing="hair">{{ parts.sign("pencil") }}<text style="bold">{{ words("pencils", n=pupils) }}</text></row>
    {% endcall %}
  </column>
  <text>{% for sentence in about_pieces %}{{ sentence }} {% endfor %}</text>

  {{ parts.section(words("term")) }}
  <text>{{ words("routine") }} {{ words("shared") if has_teams }}</text>
  {% if theme.is_wide %}
  <table shares="5 0.4 0.4 0.4 0.3 5" gap="narrow">
    <tr head="1" style="note accent bold">
      {% for name in ["game"] + columns %}<td><text>{{ say("club.column." ~ name) }}</text></td>{% endfor %}
    </tr>
    {% for week in weeks %}
    <tr valign="centre" grow="apart">
      <td>{{ game(week) }}</td>
      {% for strong, quiet in cells(week) %}<td><text style="bold">{{ strong }}</text><text style="note quiet">{{ quiet }}</text></td>{% endfor %}
    </tr>
    {% endfor %}
  </table>
  {% else %}
  {% for week in weeks %}
  <box look="ruled" pad="none" pad-down="tight" gap="tight">
    {{ game(week) }}
    <text>
      {% for strong, quiet in cells(week) %}
      {{ say("club.column." ~ columns[loop.index0]) }}: {{ strong }}{{ ", " ~ quiet if quiet }}{{ " ·" if not loop.last }}
      {% endfor %}
    </text>
  </box>
  {% endfor %}
  {% endif %}
  {% set own_aims = aims_of(weeks | map(attribute="game")) %}
  <column gap="section" whole="1">{{ aims.line(own_aims) }}{{ aims.grid(own_aims) }}</column>
  {{ parts.small_parts() if to_collect }}
  {{ parts.foot() }}
</page>
