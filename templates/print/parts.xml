{# The parts that many pages share. #}

{% macro sign(name, details=(), size="icon") %}
<figure of="{{ ref(icon(name, *details)) }}" size="{{ size }}"/>
{% endmacro %}

{# The band at the top of a page. What the caller gives stands at its right, or in large print below the words. #}
{% macro head(title, line, name, details=(), names="") %}
<box look="head">
  <row spacing="section">
    {{ sign(name, details, "emblem") }}
    <row share="1" stacks="large-print">
      <column share="1">
        <heading level="1" style="title" fit="line">{{ title }}</heading>
        {% if names %}<text style="subtitle bold" fit="line">{{ names }}</text>{% endif %}
        <text style="large" fit="balance">{{ line }}</text>
      </column>
      {{ caller() if caller is defined }}
    </row>
  </row>
</box>
{% endmacro %}

{# The names of those who invented an own game stand large under its title. #}
{% macro game_head(game, title, line) %}
{% call head(title, line, "emblem", looks(game), game.entry.author and say("labels.credit.author", name=game.entry.author)) %}
<row spacing="section" style="large bold">
  {% for name, details, words in key_signs(game) %}
  <column centred="1">{{ sign(name, details) }}<text>{{ words }}</text></column>
  {% endfor %}
</row>
{% endcall %}
{% endmacro %}

{% macro section(title, number=none) %}
{% if number %}
<row gap="section" spacing="narrow" keep="1" style="heading accent"><badge>{{ number }}</badge><heading>{{ title }}</heading></row>
{% else %}
<heading gap="section">{{ title }}</heading>
{% endif %}
{% endmacro %}

{# Words with small pieces before them. #}
{% macro pieces(looks, words, size="1.4em") %}
<row spacing="hair">
  {% for look in looks %}{{ sign("piece", [look], size) }}{% endfor %}
  <text style="bold">{{ words }}</text>
</row>
{% endmacro %}

{# The pieces that a class has to collect, and what the caller adds. #}
{% macro material(things) %}
<row wrap="1" spacing="apart">
  {% for looks, words in things %}{{ pieces(looks, words, "1.8em") }}{% endfor %}
  {{ caller() if caller is defined }}
</row>
{% endmacro %}

{# Words with a line after them, to write on. #}
{% macro blank(words) %}
<row valign="bottom" spacing="narrow"><text>{{ words }}</text><line share="1"/></row>
{% endmacro %}

{# What to copy for a week of a club. #}
{% macro to_do(week) %}{% for line in week.to_do %}<text>{{ bold(say("fact", value=line)) }}</text>{% endfor %}{% endmacro %}

{# A table of words. Where the type is too large for columns, each row is running text. #}
{% macro table(heads, rows, shares) %}
<choice style="small" gap="tight">
  <table shares="{{ shares }}">
    <tr head="1" style="accent bold">{% for words in heads %}<td><text>{{ words }}</text></td>{% endfor %}</tr>
    {% for cells in rows %}
    <tr grow="narrow" valign="centre">{% for words in cells %}<td><text>{{ words }}</text></td>{% endfor %}</tr>
    {% endfor %}
  </table>
  <column spacing="narrow">
    {% for cells in rows %}
    <text><b>{{ heads[0] }} {{ cells[0] }}</b>{% for words in cells[1:] %} · {{ heads[loop.index] }}: {{ words }}{% endfor %}</text>
    {% endfor %}
  </column>
</choice>
{% endmacro %}

{# A file warns of small parts once, on a page for adults. #}
{% macro small_parts() %}<text style="tiny quiet" gap="narrow">{{ say("labels.small-parts") }}</text>{% endmacro %}

{# The last line of a page. It leaves room for the folio. #}
{% macro last_line(words, most_lines=none) %}
<row style="foot quiet" spacing="none" height="1.24em">
  <text share="1" most-lines="{{ most_lines }}">{{ words | select | join(" · ") }}</text>
  <figure width="folio" height="hair"/>
</row>
{% endmacro %}

{% macro foot(words=()) %}
<foot>{{ last_line(words) }}</foot>
{% endmacro %}

{# The ruler that proves a page's scale. #}
{% macro scale() %}
<row spacing="tight" valign="top" style="foot"><figure of="{{ ref(ruler) }}"/><text>100 mm</text></row>
{% endmacro %}

{# Of the note and the credit, as much stands beside the ruler as fits on its line. #}
{% macro ruler_foot(note, words=()) %}
{% set credit = words | select | join(" · ") %}
<foot gap="narrow">
  <choice>
    <row spacing="wide" valign="top">{{ scale() }}<column share="1">{{ last_line([note, credit], 1) }}</column></row>
    {% for beside, below in ((note, credit), (credit, note), ("", note ~ " " ~ credit)) %}
    <column spacing="tight">
      <row spacing="wide" valign="top">{{ scale() }}<text style="foot quiet" most-lines="1">{{ beside }}</text></row>
      {{ last_line([below]) }}
    </column>
    {% endfor %}
  </choice>
</foot>
{% endmacro %}

{# A title with a note at the right of its line, or else below it. #}
{% macro title_line(title, note, size="subtitle") %}
<row wrap="1" spread="1" spacing="apart" valign="bottom">
  <heading level="1" style="{{ size }}" fit="line">{{ title }}</heading>
  {% if note %}<text style="small quiet">{{ note }}</text>{% endif %}
</row>
{% endmacro %}
