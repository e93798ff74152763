{# What goes to the workshop with a laser's files: the finished set, how to put it together, and every sheet. #}
{% import "parts.xml" as parts %}
{% set is_one_file = job.files | length == 1 %}

{% macro words(key) %}{{ say("laser.preview." ~ key, **kwargs) }}{% endmacro %}

{% macro size(sheet) %}{{ words("size", width=sheet.stock.size[0] | round(2), height=sheet.stock.size[1] | round(2)) }}{% endmacro %}

{% macro details() %}
{% if counters %}
<row wrap="1" spacing="wide" gap="narrow">
  {% for picture, number in counters %}
  <row spacing="tight">
    <text style="small bold">{{ number }} ×</text>
    <figure of="{{ ref(picture) }}" alt="{{ words('alt.small-part') }}" width="side" height="cell" snug="1"/>
  </row>
  {% endfor %}
</row>
{% endif %}
<list style="small" gap="narrow">{% for measure in measures %}<item><text>{{ measure }}</text></item>{% endfor %}</list>
{% endmacro %}

{% macro large_thing(thing, height, grow=none) %}
{% if things | length > 1 %}<text style="small bold" align="centre" keep="1">{{ thing.name }}</text>{% endif %}
<figure of="{{ ref(thing.picture) }}" alt="{{ thing.name }}" height="{{ height }}" grow="{{ grow }}" snug="1" align="centre"/>
{% endmacro %}

{% macro step_picture(step, number, share=none) %}
<figure of="{{ ref(step.picture) }}" alt="{{ words('alt.step', n=number, words=step.words) }}" height="12em" grow="9em" share="{{ share }}"/>
{% endmacro %}

{% macro step_words(step, number) %}
<row valign="top" spacing="narrow" style="small">
  <badge style="accent">{{ number }}</badge><text share="1">{{ step.words }}</text>
</row>
{% endmacro %}

{% macro sheet_picture(sheet, height, grow=none, align=none) %}
{% set alike = sheet.numbers | length %}
{% set name = words("sheet", n=alike, numbers=span(sheet.numbers)) %}
{% if not is_one_file %}
<text style="small" keep="1" align="{{ align }}"><b>{{ name }}</b>{% if alike > 1 %} · {{ words("alike", n=alike) }}{% endif %}</text>
{% endif %}
<figure of="{{ ref(partial(sheets.picture, sheet)) }}" alt="{{ words('alt.sheet', name=name, n=sheet.stock.parts | length) }}"
        height="{{ height }}" grow="{{ grow }}" align="{{ align }}" snug="1"/>
{% endmacro %}

{% macro amounts(work) %}
{% for name in sheets.totals %}
<td><text align="right">
  {%- if not work[name] %}–
  {%- elif name == "engrave" %}{{ words("area", n=[work[name] / 100, 0.1] | max) }}
  {%- else %}{{ words("mm", n=work[name] | round | int) }}{% endif -%}
</text></td>
{% endfor %}
{% endmacro %}

{# The pictures are measured in ems, so that they shrink with the type where that saves a page. #}
<page spacing="gap" smallest="0.82">
  {{ parts.title_line(job.title, words("title"), "board-title") }}

  {{ parts.section(words("finished")) }}
  {% set board = things[0] %}
  {# With no steps to share the page, the board and the rules have the room to stand one below the other. #}
  {% if board.picture.box.width > 1.6 * board.picture.box.height or (things | length > 1 and not steps) %}
  {% for thing in things %}{{ large_thing(thing, "16em", "10em") }}{% endfor %}
  {{ details() }}
  {% elif things | length > 1 %}
  <row spacing="apart" valign="top">
    <column share="1" spacing="narrow">{{ large_thing(board, "24em") }}</column>
    <column share="1" spacing="narrow">{{ large_thing(things[1], "16em") }}{{ details() }}</column>
  </row>
  {% else %}
  <row spacing="apart">
    <column share="2">{{ large_thing(board, "17em", "16em") }}</column>
    <column share="1">{{ details() }}</column>
  </row>
  {% endif %}

  {% if steps %}
  {{ parts.section(words("assembly-of-each" if job.facts.copies > 1 else "assembly")) }}
  {% if job.kit.labels %}<text style="small" gap="hair" keep="1">{{ words("letters") }}</text>{% endif %}
  {% if steps | length == 1 %}
  <box><row spacing="apart">{{ step_picture(steps[0], 1, 3) }}<column share="2">{{ step_words(steps[0], 1) }}</column></row></box>
  {% else %}
  <grid columns="{{ 3 if steps | length == 3 else 2 }}">
    {% for step in steps %}<box spacing="narrow">{{ step_picture(step, loop.index) }}{{ step_words(step, loop.index) }}</box>{% endfor %}
  </grid>
  {% endif %}
  {% endif %}

  {{ parts.section(words("sheets", n=job.files | length)) }}
  {% if not is_one_file %}<text style="small" gap="hair" keep="1">{{ words("file-names") }}</text>{% endif %}
  {% if sheets.shown[0].strips | length > 1 %}<text style="small" gap="hair" keep="1">{{ words("one-row") }}</text>{% endif %}
  <row wrap="1" spacing="apart" style="small" keep="1">
    {% for name in sheets.totals if name != "holes" %}
    <row spacing="narrow"><figure of="{{ ref(sample(name)) }}" width="cell" height="1.2em" snug="1"/><text>{{ words("legend." ~ name) }}</text></row>
    {% endfor %}
  </row>
  {% set count = sheets.shown | length %}
  {% if count == 1 %}
  {# Only a lone sheet grows, because all are drawn to one scale. It stops when it is as wide as the page. #}
  {% set full = [50 * sheets.tallness, 52] | min %}
  {% set least = [full, 18] | min %}
  <column spacing="tight">{{ sheet_picture(sheets.shown[0], least ~ "em", (full - least) ~ "em", "centre") }}</column>
  {% else %}
  <grid columns="{{ 1 if count == 2 else 2 if count < 13 else 3 }}" spacing="wide">
    {% for sheet in sheets.shown %}<column spacing="tight">{{ sheet_picture(sheet, "20em") }}</column>{% endfor %}
  </grid>
  {% endif %}

  {{ parts.section(words("work")) }}
  <table shares="2 3{{ ' 2' * sheets.totals | length }}" style="small" gap="tight" whole="{{ count < 20 }}">
    <tr head="1" style="accent bold">
      <td><text>{{ words("head.sheet") }}</text></td>
      <td><text>{{ words("head.size") }}</text></td>
      {% for name in sheets.totals %}<td><text align="right">{{ words("head." ~ name) }}</text></td>{% endfor %}
    </tr>
    {% for sheet in sheets.shown %}
    <tr grow="gap" valign="centre">
      <td><text>{{ words("each", numbers=span(sheet.numbers)) if sheet.numbers | length > 1 else sheet.numbers[0] }}</text></td>
      <td><text>{{ size(sheet) }}</text></td>
      {{ amounts(sheet.work) }}
    </tr>
    {% endfor %}
    {% if not is_one_file %}
    <tr style="bold" grow="gap" valign="centre"><td><text>{{ words("total") }}</text></td><td/>{{ amounts(sheets.totals) }}</tr>
    {% endif %}
  </table>

  {{ parts.foot([job.title, words("not-to-scale")]) }}
</page>
