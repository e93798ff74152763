{# The pattern of an investigation, to be filled in or with its answers. #}
{% import "parts.xml" as parts %}
{% import "pairs.xml" as pairs %}

{% macro faces(sheet, mood, chosen=none, size=none) %}
{% for mark in sheet.moods %}
<figure of="{{ ref(mood(mark, mark == chosen)) }}" size="{{ size or ('1.6em' if sheet.moods | length > 2 else '1.9em') }}" alt="{{ say('investigate.mark.' ~ mark) }}"/>
{% else %}
{{ pairs.blank_box("" if chosen is none else chosen) }}
{% endfor %}
{% endmacro %}

{% macro pattern(sheet, mood, theme, is_answered=false) %}
{% set pattern, height = sheet.plan.inquiry.pattern, "picture-small" %}
{% if pattern.kind == "numbers" %}
<grid columns="{{ pattern.rows[0] | length if theme.is_wide else 8 }}" spacing="narrow">
  {% for case in pattern.rows[0] %}
  {% set is_sad = is_answered and sheet.plan.solved(case).answer.mark == "lost" %}
  <figure of="{{ ref(sheet.ringed(loop.index, is_sad)) }}" height="cell" alt="{{ loop.index }}{{ ', ' ~ say('investigate.mark.lost') if is_sad }}"/>
  {% endfor %}
</grid>
{% elif pattern.kind == "table" %}
<table look="grid" shares="{{ '1 ' * (pattern.rows | length + 1) }}" width="{{ 2.1 * (pattern.rows | length + 1) }}em" whole="1">
  <tr head="1" style="accent bold"><td/>{% for row in pattern.rows %}<td><text align="centre">{{ loop.index }}</text></td>{% endfor %}</tr>
  {% for row in pattern.rows %}
  <tr valign="centre">
    <td><text align="centre" style="accent bold">{{ loop.index }}</text></td>
    {% for case in row %}
    <td>
      {% if is_answered and sheet.plan.solved(case).answer.mark == "lost" %}
      <figure of="{{ ref(mood('lost')) }}" height="1.2em" alt="{{ say('investigate.mark.lost') }}"/>
      {% endif %}
    </td>
    {% endfor %}
  </tr>
  {% endfor %}
</table>
{% elif pattern.kind == "tree" %}
<row wrap="1" spread="1" spacing="wide">
  {% for row in pattern.rows %}
  <row spacing="tight" valign="top">
    {% for case in row %}
    {% set one = sheet.case(case) %}
    <column centred="1">
      <figure of="{{ ref(one.picture) }}" alt="{{ one.alt }}" size="{{ '5em' if theme.is_wide else '4em' }}"/>
      {% if not loop.first %}<row spacing="none">{{ faces(sheet, mood, one.mark if is_answered else none, "1.6em") }}</row>{% endif %}
    </column>
    {% if loop.first %}<figure of="{{ ref(icon('then')) }}" width="1em" height="{{ '5em' if theme.is_wide else '4em' }}"/>{% endif %}
    {% endfor %}
  </row>
  {% endfor %}
</row>
{% elif pattern.kind == "steps" %}
<row wrap="1" spacing="apart">
  {% for number, others in sheet.steps() %}
  <row spacing="tight">
    <badge shape="square" style="large accent">{{ number }}</badge>{{ parts.sign("then", size="1em") }}
    {% if is_answered %}<text style="bold">{{ others | join(", ") }}</text>{% else %}{{ pairs.blank_box() }}{% endif %}
  </row>
  {% endfor %}
</row>
{% else %}
{% set cases = pattern.rows[0] %}
<grid columns="{{ cases | length if theme.is_wide else [cases | length, 3 + (cases | length > 6) * 2] | min }}" spacing="narrow">
  {% for case in cases %}
  {% set picture, written = sheet.worked(case, is_answered) %}
  <column spacing="tight">
    <figure of="{{ ref(picture) }}" alt="{{ say('labels.alt.puzzle', position=case.position) }}" height="{{ height }}" grow="{{ 'picture-small' if cases | length < 6 }}"/>
    {% if written %}
    <row spacing="tight" align="centre">
      {% for text in written %}{% if written | length > 1 %}<text style="bold">{{ "AB"[loop.index0] }}</text>{% endif %}{{ pairs.blank_box(text, "1.6em") }}{% endfor %}
    </row>
    {% endif %}
  </column>
  {% endfor %}
</grid>
{% endif %}
{% endmacro %}

{# A position with the piece of the side that moves. #}
{% macro mover(one) %}{{ parts.sign("piece", [one.mover], "1.4em") if one.mover }}{% endmacro %}
