{# The teacher's plan for a project in which groups invent a game. #}
{% import "parts.xml" as parts %}
{% import "aims.xml" as curriculum %}
{% macro words(key) %}{{ bold(say("invent.plan." ~ key, **kwargs)) }}{% endmacro %}
{% set count = plan.groups | length %}
<page spacing="hair" smallest="0.77">
  {{ parts.head(title, words("facts", pupils=plan.pupils, age=plan.age, minutes=plan.minutes, n=count), "clock") }}
  <row stacks="narrow" valign="top" spacing="apart" gap="section">
    <column share="40" spacing="hair">
      {{ parts.section(say("lesson.page.print-title"), 1) }}
      {% if week %}{{ parts.to_do(week) }}
      {% else %}<text>{{ bold(say("lesson.page.print", n=numbers.sheets, paper=theme.paper, duplex=duplex)) }} {{ words("sheets") }}</text>
      {% endif %}
      {{ parts.section(say("lesson.page.collect-title"), 2) }}
      <text>{{ words("groups", n=count, sizes=span(range(plan.groups[-1], plan.groups[0] + 1))) }}</text>
      {% for look in ("light", "dark") %}{{ parts.pieces([look], say("labels.material." ~ look, n=plan.pieces * count), "1.8em") }}{% endfor %}
      <text>{{ words("pieces", n=plan.pieces, size=piece) }}</text>
    </column>
    <column share="60" spacing="tight">
      {{ parts.section(say("lesson.page.timetable-title"), 3) }}
      <figure of="{{ ref(time_bar) }}" height="section" keep="1"/>
      <list labels="bold">
        {% for step, (start, end) in plan.timetable.items() %}
        <item label="{{ start }}–{{ end }}"><text>{{ words("steps." ~ ("test-alone" if step == "test" and count == 1 else step), side=plan.side) }}</text></item>
        {% endfor %}
      </list>
    </column>
  </row>

  <row stacks="narrow" valign="top" spacing="apart" gap="section">
    {% for name, keys in (("ask", ("how", "who", "stuck", "change")), ("help", ("endless", "unfair", "own"))) %}
    <column share="{{ 40 if loop.first else 60 }}" spacing="hair">
      {{ parts.section(words(name ~ ".title"), 3 + loop.index) }}
      <list>{% for key in keys %}<item label="•"><text>{{ words(name ~ "." ~ key) }}</text></item>{% endfor %}</list>
    </column>
    {% endfor %}
  </row>

  {{ parts.section(words("type.title"), 6) }}
  <list labels="bold">
    {% for key in ("open", "board", "rules", "done") %}
    <item label="{{ loop.index }}."><text>{{ words(
      "type." ~ key, side=plan.side, page=say("web.nav.editor"), new=say("editor.new"), hole=say("editor.tools.hole"),
      goals=say("editor.goals"), fair=say("editor.fair.title"),
      light=say("editor.only", side=say("labels.sides.W")), dark=say("editor.only", side=say("labels.sides.B"))) }}</text></item>
    {% endfor %}
  </list>

  <column gap="section" keep="1">{{ curriculum.line(aims) }}</column>
  {{ curriculum.grid(aims, "cell") }}
  {{ parts.small_parts() }}
  {{ parts.foot() }}
</page>
