{# A child's progress card: a trail with a stop for each week, to colour in on the way to the cup. #}
{% import "parts.xml" as parts %}

{% macro head(name) %}
<box look="head" pad="section" pad-down="narrow">
  <row stacks="narrow" spacing="section">
    <column share="4">
      <heading level="1" style="subtitle">{{ say("club.card.title") }}</heading>
      <text fit="line">{{ title }}</text>
    </column>
    <column share="5">
      {% if name %}<text style="board-title bold" fit="line" most-height="1.9em" align="right">{{ name }}</text>
      {% else %}<column style="heading">{{ parts.blank(say("club.card.name")) }}</column>{% endif %}
    </column>
  </row>
</box>
{% endmacro %}

{% macro trail() %}
<grid rest="1" columns="{{ across }}" rows="{{ rows }}" winding="1" spacing="section" style="note">
  {% for one in weeks %}
  {% set game, kind, puzzles = one.week.games and one.week.games[-1], one.week.kind, one.homework | length %}
  <box colour="{{ game and game.family.colour or '' }}" pad="tight" spacing="hair">
    <row spacing="tight">
      <badge style="body accent">{{ loop.index }}</badge>
      <text style="accent bold" most-height="2.6em">{{ game.title(lang) if kind == "play" else say("club.card." ~ kind) }}</text>
    </row>
    {% if kind in ("play", "investigate") %}
    <figure of="{{ ref(partial(game_picture, game)) }}" alt="{{ say('labels.alt.game', title=game.title(lang)) }}"
            height="wide" grow="{{ 100 // rows }}%"/>
    {% else %}
    <figure of="{{ ref(icon('pencil' if kind == 'invent' else 'people')) }}" height="wide" grow="{{ 100 // rows }}%"/>
    {% endif %}
    <row spacing="none" align="centre">
      {{ parts.sign("smile", size=sign_size) }}
      {% for _ in range(puzzles) %}{{ parts.sign("grade", ["to-earn"], sign_size) }}{% endfor %}
    </row>
  </box>
  {% endfor %}
  <box pad="narrow" spacing="tight">
    <figure of="{{ ref(icon('outlined-trophy')) }}" height="wide" grow="{{ 100 // rows }}%"/>
    <text style="heading accent bold" align="centre">{{ say("club.card.goal") }}</text>
  </box>
</grid>
{% endmacro %}

{% macro key() %}
<row wrap="1" spacing="apart" gap="gap">
  <row spacing="tight">{{ parts.sign("smile", size="1.5em") }}<text>{{ say("club.card.played") }}</text></row>
  <row spacing="tight">{{ parts.sign("grade", ["to-earn"], "1.5em") }}<text>{{ say("club.card.solved") }}</text></row>
</row>
<column style="heading" gap="section">{{ parts.blank(say("club.card.favourite")) }}</column>
{% endmacro %}

<page use="cut" spacing="section">
  {% if is_halved %}
  {% for name in names %}
  <column height="48.5%" spacing="section">{{ head(name) }}{{ trail() }}{{ key() }}</column>
  {% if loop.first %}<line look="dashed"/>{% endif %}
  {% endfor %}
  {% else %}
  <top>{{ head(names[0]) }}</top>
  {{ trail() }}
  <foot>{{ key() }}</foot>
  {% endif %}
</page>
