{# The form on which guests say what they think of a group's game. It stays with that game. #}
{% import "parts.xml" as parts %}
{% macro words(key) %}{{ bold(say("invent.test." ~ key)) }}{% endmacro %}
{# Large print is large enough as it is, and keeps to one page so. #}
{% set type, air, writing, box = ("body", "narrow", "section", "1.6em") if theme.large_print else ("child", "section", "icon", "writing") %}
{% macro task(name, sign, look="card") %}
<box look="{{ look }}" pad="{{ air }}" spacing="{{ air }}" whole="1" grow="wide" valign="centre">
  <row spacing="narrow"><badge style="accent">{{ sign }}</badge><heading style="{{ type }}" share="1">{{ words(name) }}</heading></row>
  {{ caller() }}
</box>
{% endmacro %}
<page spacing="gap" style="{{ type }}" smallest="0.86">
  {{ parts.title_line(words("title"), words("line")) if theme.large_print else parts.head(words("title"), words("line"), "people") }}
  <column gap="{{ writing }}">{{ parts.blank(words("guests")) }}</column>
  {% call task("play", 1) %}
  <row spacing="gap"><text share="1">{{ words("who-won") }}</text>
    {% for number in range(1, 5) %}<box look="none" pad="none" width="{{ box }}"><text align="centre" style="bold accent">{{ number }}.</text></box>{% endfor %}
  </row>
  {% for sign, details, name in (("piece", ["light"], say("labels.sides.W")), ("piece", ["dark"], say("labels.sides.B")), ("equal", [], words("nobody"))) %}
  <row spacing="gap">
    {{ parts.sign(sign, details, "1.5em") }}<text>{{ name }}</text><line share="1" look="dotted"/>
    {% for _ in range(4) %}{{ parts.sign("tick-box", size=box) }}{% endfor %}
  </row>
  {% endfor %}
  {% endcall %}
  {% call task("judge", 2) %}
  {% for question in ("clear", "ends", "fair", "again") %}
  <row spacing="gap">
    <text share="1">{{ words(question) }}</text>
    {% for face in ("smile", "frown") %}<figure of="{{ ref(icon(face)) }}" alt="{{ words(face) }}" size="{{ box }}"/>{% endfor %}
  </row>
  {% endfor %}
  {% endcall %}
  {% call task("tell", 3) %}
  {% for key in ("liked", "idea") %}<column gap="{{ writing }}">{{ parts.blank(words(key)) }}</column>{% endfor %}
  {% endcall %}
  {% call task("change", "?", "question") %}
  <row wrap="1" spacing="apart">
    {% for key, sign in (("start", "new"), ("moves", "step"), ("capture", "taken"), ("win", "trophy")) %}
    <row spacing="tight">{{ parts.sign("tick-box", size="1.4em") }}{{ parts.sign(sign, size="1.5em") }}<text>{{ words(key) }}</text></row>
    {% endfor %}
  </row>
  <column gap="{{ writing }}">{{ parts.blank(words("why")) }}</column>
  {% endcall %}
  {{ parts.foot() }}
</page>
