{# What is stuck onto a game's box: a label for the lid, one for the side, and the list by which a child checks it. #}
{% import "parts.xml" as parts %}
{% set own, game = box.pages, box.pages.game %}
{% set most_drawn = 25 if theme.large_print else 50 %}
{% set small = "cell" if theme.large_print else "emblem" %}
{% macro words(key) %}{{ bold(say("shelf." ~ key, **kwargs)) }}{% endmacro %}
{% macro picture(width, height, grow="") %}
<figure of="{{ ref(partial(game_picture, game)) }}" alt="{{ say('labels.alt.game', title=own.title) }}" width="{{ width }}" height="{{ height }}" grow="{{ grow }}"/>
{% endmacro %}
{% macro thing(said) %}
<box look="ruled" pad="none" pad-down="narrow" grow="section" valign="centre">
  <row spacing="wide"><text width="38%" style="child bold">{{ said }}</text><column share="1">{{ caller() }}</column></row>
</box>
{% endmacro %}
{# So many pictures, in fives, for a child who counts better than it reads. #}
{% macro counted(number, name, details=()) %}
<row wrap="1" spacing="wide">
  {% for five in range(number if number <= most_drawn else 1) | batch(5) %}
  <row spacing="none">{% for _ in five %}{{ parts.sign(name, details, "1.6em") }}{% endfor %}</row>
  {% endfor %}
  {% if number > most_drawn %}<text style="child bold">× {{ number }}</text>{% endif %}
</row>
{% endmacro %}
<page use="cut" spacing="none">
  <box look="cut" pad="wide">
    <row spacing="apart">
      {{ picture("36%", "picture-large", "picture") }}
      <column share="1" spacing="section">
        <heading level="1" style="{{ 'title' if theme.large_print else 'name' }}" fit="line">{{ own.title }}</heading>
        {% if game.entry.author %}<text style="large">{{ say("labels.credit.author", name=game.entry.author) }}</text>{% endif %}
        <row spacing="apart" style="large bold">
          {% for name, details, said in key_signs(game) %}
          <column centred="1">{{ parts.sign(name, details) }}<text>{{ said }}</text></column>
          {% endfor %}
        </row>
      </column>
    </row>
  </box>
  <box look="cut" pad="wide" pad-down="gap">
    <row spacing="apart">{{ picture("side", "emblem") }}<text share="1" style="title accent bold" fit="line">{{ own.title }}</text></row>
  </box>
  <box look="cut" pad="wide" role="contents">
    <heading style="subtitle" fit="line">{{ words("check") }}</heading>
    {% call thing(words("drawn" if box.pencils else "board")) %}
    <figure of="{{ ref(board) }}" alt="{{ say('labels.alt.start', title=own.title) }}" width="column-narrow" height="{{ small }}" snug="1"/>
    {% endcall %}
    {% call thing(words("rules", n=own.rules | length)) %}<figure of="{{ ref(rule_page) }}" height="{{ small }}" snug="1"/>{% endcall %}
    {% for (faces, said), number in things %}
    {% call thing(said) %}{{ counted(number, "piece", faces[:1]) }}{% endcall %}
    {% endfor %}
    {% if box.pencils %}{% call thing(words("pencils", n=box.pencils)) %}{{ counted(box.pencils, "pencil") }}{% endcall %}{% endif %}
    {% if box.cards %}
    {% call thing(words("cards", n=box.cards)) %}
    <row wrap="1" spacing="tight" style="child accent">{% for n in range(box.cards) %}<badge>{{ n + 1 }}</badge>{% endfor %}</row>
    {% endcall %}
    {% endif %}
  </box>
  {{ parts.foot([say("lesson.page.cut")]) }}
</page>
