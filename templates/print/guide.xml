{# The teacher's page for a game: all that the child does not need. #}
{% import "parts.xml" as parts %}
{% from "tips.xml" import heading, tips %}
{% set game = text.game %}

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
      {{ heading("teach") }}
      <list>{% for step in steps %}<item label="{{ loop.index }}."><text>{{ step }}</text></item>{% endfor %}</list>
    </column>
    {% if theme.is_wide %}
    <figure of="{{ ref(start) }}" alt="{{ say('labels.alt.start', title=game.title(lang)) }}" width="picture-huge" height="picture-large" snug="1"/>
    {% endif %}
  </row>
  <row stacks="narrow" spacing="apart" valign="top" gap="section">
    <column share="2">{{ heading("watch") }}{% for words in text.advice("watch") %}<text>{{ words }}</text>{% endfor %}</column>
    <column share="3">
      {{ heading("questions") }}
      <list>{% for words in text.advice("questions") %}<item label="?"><text>{{ words }}</text></item>{% endfor %}</list>
    </column>
  </row>
  {{ tips("tip", pictured.tip, theme) }}
  {{ tips("insight", pictured.insight, theme) }}
  {% if strip %}
  {% set model = strip.model %}
  <column optional="1" gap="section">
    {{ parts.section(say("labels.model." ~ ("whole" if strip.is_whole else "moments"), n=model.moves | length)) }}
    <grid columns="{{ strip.across }}" spacing="gap" row-spacing="narrow" gap="tight" style="tiny">
      {% for n, board, is_dark in strip.moments() %}
      <column spacing="hair">
        <row spacing="tight"><badge hollow="{{ not is_dark }}">{{ n + 1 }}</badge><text fit="line" style="bold">{{ model.side(n) }}</text></row>
        <figure of="{{ ref(board) }}" alt="{{ say('labels.alt.move', number=n + 1, move=model.name(n, lang)) }}"/>
        <text>{% for sentence in model.note(n) %}{{ sentence }} {% endfor %}</text>
      </column>
      {% endfor %}
    </grid>
  </column>
  {% endif %}
  <column gap="gap">{{ boxes({"easier": text.advice("easier"), "harder": text.advice("harder"), "fairness": [text.fairness]}) }}</column>
  {{ boxes({"trains": said.trains, "making": [making | join(" ")], "about": [text.about]}) }}
  <column style="small" gap="narrow">{{ boxes({"detail": [said.detail | join(" ")]}) }}</column>
  {{ parts.small_parts() if warns }}
  {{ parts.foot([credit(game, lang)]) }}
</page>
