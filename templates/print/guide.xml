{# The teacher's page for a game: all that the child does not need. #}
{% import "parts.xml" as parts %}
{% set game = text.game %}

{% macro heading(name) %}{{ parts.section(say("labels.guide." ~ name)) }}{% endmacro %}

{# Those with a picture stand side by side, and then come the others. #}
{% macro tips(name, found) %}
{% set pictured = found | selectattr("picture") | list %}
{% set across = [pictured | length, 3 if pictured | length == 3 else 2] | min if theme.is_wide else 1 %}
{{ heading(name) if found }}
{% if pictured %}
<grid columns="{{ across }}" spacing="wide" row-spacing="tight" gap="tight">
  {% for picture, words in pictured %}
  {% set size = "picture" if across == 3 or theme.large_print else "picture-large" %}
  {% if picture.aspect > 2 %}
  <column>
    <figure of="{{ ref(picture) }}" alt="{{ say('labels.alt.shows', words=words) }}" height="{{ size }}" snug="1"/>
    <text>{{ words }}</text>
  </column>
  {% else %}
  <row spacing="section">
    <figure of="{{ ref(picture) }}" alt="{{ say('labels.alt.shows', words=words) }}" size="{{ size }}" snug="1"/>
    <text>{{ words }}</text>
  </row>
  {% endif %}
  {% endfor %}
</grid>
{% endif %}
<list gap="tight">{% for picture, words in found if not picture %}<item><text>{{ words }}</text></item>{% endfor %}</list>
{% endmacro %}

{# The wordier boxes are wider, so that all are about as tall. #}
{% macro boxes(texts) %}
<row stacks="narrow" spacing="narrow" gap="narrow">
  {% for name, paragraphs in texts.items() if paragraphs | join %}
  <box look="note" pad="narrow" spacing="hair" share="{{ 50 + paragraphs | join | length }}">
    <heading>{{ say("labels.guide." ~ name) }}</heading>
    {% for words in paragraphs %}<text>{{ words }}</text>{% endfor %}
  </box>
  {% endfor %}
</row>
{% endmacro %}

<page largest="1.09" smallest="0.77">
  {{ parts.game_head(game, game.title(lang), say("labels.guide.title")) }}
  <row stacks="narrow" spacing="apart" gap="section">
    <column share="1">
      {% if text.about %}{{ heading("about") }}<text>{{ text.about }}</text>{% endif %}
      {{ heading("teach") }}
      <list>{% for step in said.teach %}<item label="{{ loop.index }}."><text>{{ step }}</text></item>{% endfor %}</list>
    </column>
    {% if theme.is_wide %}
    {# On a full page, the model game's first board has to do for the start. #}
    <figure of="{{ ref(start) }}" alt="{{ say('labels.alt.start', title=game.title(lang)) }}" width="picture-huge" height="picture-large"
            snug="1" optional="{{ strip is not none }}"/>
    {% endif %}
  </row>
  {{ tips("tip", pictured.tip) }}
  {{ tips("insight", pictured.insight) }}
  {% if strip %}
  {% set model = strip.model %}
  {{ parts.section(say("labels.model." ~ ("whole" if strip.is_whole else "moments"), n=model.moves | length)) }}
  <grid columns="{{ strip.across }}" spacing="gap" row-spacing="narrow" gap="tight" style="tiny">
    {% for n, board, is_dark in strip.moments() %}
    <column spacing="hair">
      <row spacing="tight">
        <badge hollow="{{ not is_dark }}">{{ n + 1 }}</badge>
        <text fit="line"><b>{{ model.side(n) }} </b>{{ model.name(n, lang) }}</text>
      </row>
      <figure of="{{ ref(board) }}" alt="{{ say('labels.alt.move', number=n + 1, move=model.name(n, lang)) }}"/>
      <text>{% for sentence in model.note(n) %}{{ sentence }} {% endfor %}</text>
    </column>
    {% endfor %}
  </grid>
  {% if not strip.is_whole %}
  {# All the moves or none: a game that breaks off cannot be played through. #}
  <choice gap="tight" style="foot">
    <text most-height="5em">{% for move in model.moves %}<b>{{ loop.index }}.&#160;</b>{{ model.name(loop.index0, lang) }} {% endfor %}</text>
    <column/>
  </choice>
  {% endif %}
  {% endif %}
  <column gap="gap">{{ boxes({"fairness": [text.fairness]}) }}</column>
  {{ boxes({"trains": said.trains, "easier": said.easier, "harder": said.harder}) }}
  {{ boxes({"making": [making | join(" ")], "detail": [said.detail | join(" ")]}) }}
  {{ parts.foot([credit(game, lang)]) }}
</page>
