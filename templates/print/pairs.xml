{# The parts that the pages of an investigation and of the learning machine share. #}
{% import "parts.xml" as parts %}
{% macro words(key) %}{{ bold(say("investigate." ~ key, **kwargs)) }}{% endmacro %}

{% macro head(lesson, line, theme) %}
<box look="head" pad-down="narrow">
  <row stacks="narrow" spacing="wide" valign="bottom">
    <heading share="1" level="1" style="board-title" fit="line">{{ lesson.title }}</heading>
    <column width="{{ 'column-small' if theme.is_wide }}">{{ parts.blank(words("names")) }}</column>
  </row>
  <text style="large">{{ line }}</text>
</box>
{% endmacro %}

{% macro step(number, title) %}
<row spacing="narrow" keep="1" style="large accent"><badge>{{ number }}</badge><heading>{{ title }}</heading></row>
{% endmacro %}

{# A box to write a number or a letter in. #}
{% macro blank_box(text="", size="1.9em") %}
<box width="{{ size }}" pad="none" pad-down="{{ 'hair' if text != '' else 'none' }}" valign="centre">
  {% if text != "" %}<text align="centre" style="bold">{{ text }}</text>{% else %}<figure height="{{ size }}"/>{% endif %}
</box>
{% endmacro %}

{# For each name, a row of boxes under the numbers of the games. #}
{% macro tally(names, games, size="1.6em") %}
<column spacing="tight" alt="{{ say('labels.alt.score-boxes') }}">
  <row spacing="tight">
    <column share="1"><text align="right" style="note accent">{{ words("game") }}</text></column>{% for game in games %}<column width="{{ size }}"><text align="centre" style="note accent bold" fit="line">{{ game }}</text></column>{% endfor %}
  </row>
  {% for name in names %}
  <row spacing="tight">
    <column share="1"><text align="right">{{ name }}</text></column>{% for game in games %}{{ parts.sign("tick-box", size=size) }}{% endfor %}
  </row>
  {% endfor %}
</column>
{% endmacro %}

{# What to print and to collect, beside the timetable. The caller adds what else to bring. #}
{% macro getting_ready(lesson, numbers, theme, file, week) %}
<row stacks="narrow" valign="top" spacing="apart" gap="section">
  <column share="1" spacing="hair">
    {{ parts.section(words("ready"), 1) }}
    {% if week %}{{ parts.to_do(week) }}{% else %}
    <text>{{ bold(say("lesson.page.print", n=numbers.sheets, paper=theme.paper, duplex=lesson.request.duplex)) }}</text>
    <text>
      {{ words("sheets", n=lesson.pairs, span=span(numbers.pages["sheets"])) }}
      {{ words("board-pages", span=span(numbers.pages["boards"])) if "boards" in numbers.pages }}
      {{ words("rule-pages", span=span(numbers.pages["rules"])) if "rules" in numbers.pages }}
      {{ words("answer-pages", span=span(numbers.pages["answers"])) if "answers" in numbers.pages }}
    </text>
    {% endif %}
    {% if lesson.request.pupils % 2 and lesson.request.pupils > 1 %}<text>{{ words("three") }}</text>{% endif %}
    {% call parts.material(lesson.to_collect) %}
    <row spacing="hair">{{ parts.sign("pencil", size="1.8em") }}<text style="bold">{{ say("lesson.page.pencils") }}</text></row>
    {% endcall %}
    {% if lesson.board and lesson.kit.supply and not week %}<text>{{ words("piece-size", size=lesson.board.largest_piece) }}</text>{% endif %}
    {{ caller() }}
  </column>
  <column share="1" spacing="tight">
    {{ parts.section(say("lesson.page.timetable-title"), 2) }}
    <figure of="{{ ref(lesson.time_bar) }}" height="section" keep="1"/>
    <list labels="bold">
      {% for name, start, end in lesson.timetable %}
      <item label="{{ start }}–{{ end }}"><text>{{ say(file ~ ".step." ~ name) }}</text></item>
      {% endfor %}
    </list>
  </column>
</row>
{% endmacro %}
