{# The teacher's page for a club's week of play, or for its tournament. #}
{% import "parts.xml" as parts %}
{% import "aims.xml" as aims %}
{% from "tips.xml" import heading, tips as pictured_tips %}
{% set week, focus, wish = pages.week, pages.focus, pages.term.wish %}
{% macro words(key) %}{{ bold(say("club." ~ key, **kwargs)) }}{% endmacro %}
{% macro lead(name) %}{% set label = say("investigate.ask" if name == "ask" else "labels.guide." ~ name) %}<b>{{ label }}{{ ":" if not label.endswith("?") }} </b>{% endmacro %}
<page spacing="hair" smallest="0.77" largest="1.09">
  {{ parts.head(notes.title, (say("club.units." ~ week.unit ~ ".title") ~ " · " if week.unit else "") ~ say("club.focus." ~ focus ~ ".title"), "trophy" if week.kind == "tournament" else "clock") }}
  <row stacks="narrow" valign="top" spacing="apart" gap="section">
    <column share="1" spacing="hair">
      {{ parts.section(say("investigate.ready"), 1) }}
      {{ parts.to_do(notes) }}
      {% call parts.material(to_collect) %}
      {% if pages.uses | selectattr("kit.kind", "==", "pencils") | list %}
      <row spacing="hair">{{ parts.sign("pencil", size="1.8em") }}<text style="bold">{{ say("lesson.page.pencils") }}</text></row>
      {% endif %}
      {% endcall %}
    </column>
    <column share="1" spacing="tight">
      {{ parts.section(say("lesson.page.timetable-title"), 2) }}
      <figure of="{{ ref(time_bar) }}" height="section" keep="1"/>
      <list labels="bold">
        {% for name, start, end in steps %}
        {% set own = games[-1 if name.endswith("2") else 0][1] %}
        {% set key = "close-alone" if name == "close" and not pages.homework else name.removesuffix("-2") %}
        <item label="{{ start }}–{{ end }}"><text>{{ say("club.step." ~ key, game=own.title, n=wish.rounds(own.game), minutes=own.game.minutes) }}</text></item>
        {% endfor %}
      </list>
    </column>
  </row>

  {{ parts.section(words("focus.heading"), 3) }}
  {% if week.kind == "tournament" %}
  <list labels="bold">
    {% for key in ["tables", "round", "move", "tie"] + ["odd"] * (wish.pupils % 2) + ["end"] %}
    <item label="{{ loop.index }}."><text>{{ words("ladder." ~ key, tables=games[0][0].tables, minutes=games[0][0].game.minutes) }}</text></item>
    {% endfor %}
  </list>
  {% else %}
  <text>{{ words("units." ~ week.unit ~ ".idea") if week.unit and focus == "new" }} {{ words("focus." ~ focus ~ ".text") }}</text>
  {% endif %}

  {% for use, own in games %}
  {% set text = own.texts[0] %}
  {% set about %}
  <heading style="heading">{{ own.title }}</heading>
  <text><b>{{ text.heading("start") }}: </b>{{ plain(text.start) }} <b>{{ text.heading("win") }}: </b>{{ whole_win(text).text }}</text>
  <text>{% for card in text.rules %}<b>{{ card.number }}&#160;</b>{{ card.text }} {% endfor %}</text>
  {% endset %}
  {% if theme.is_wide %}
  <box colour="{{ own.game.family.colour }}" pad="narrow" gap="gap">
    <row>
      <figure of="{{ ref(start(own)) }}" alt="{{ say('labels.alt.start', title=own.title) }}" width="picture-large" height="picture" grow="writing"/>
      <column share="1" spacing="hair">{{ about }}</column>
    </row>
  </box>
  {% else %}
  <column spacing="hair" gap="gap">{{ about }}</column>
  {% endif %}
  {% if focus == "new" %}
  <list labels="bold" gap="tight">
    {% for step in steps_to_teach(text) if not games[1:] %}<item label="{{ loop.index }}."><text>{{ step }}</text></item>{% endfor %}
  </list>
  <text gap="tight">{{ lead("watch") }}{{ text.advice("watch") | join(" ") }}</text>
  <text>{{ lead("easier") }}{{ text.advice("easier") | join(" ") }}</text>
  {% elif focus == "tips" %}
  {{ pictured_tips("tip", tips(own, "tip"), theme) }}
  {% elif focus == "deeper" %}
  {{ pictured_tips("insight", tips(own, "insight"), theme) }}
  <text gap="tight">{{ lead("harder") }}{{ text.advice("harder") | join(" ") }}</text>
  {% endif %}
  {% if week.kind == "play" %}
  <text>{{ lead("questions") if focus == "new" else lead("ask") }}{{ text.advice("questions") | join(" ") if focus == "new" else words("focus." ~ focus ~ ".ask") }}</text>
  {% endif %}
  {% endfor %}

  {% set own_aims = aims_of(week.games) %}
  <column gap="section" whole="1" style="small">{{ aims.line(own_aims) }}{{ aims.grid(own_aims, "emblem") }}</column>
  {{ parts.foot([credit(games[0][1].game, lang)]) }}
</page>
