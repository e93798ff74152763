{# The rules to tick, in the order and the words of the editor's fields. #}
{% import "parts.xml" as parts %}
{% macro words(key) %}{{ bold(say("invent." ~ key)) }}{% endmacro %}
{% macro box() %}{{ parts.sign("tick-box", size="1.4em") }}{% endmacro %}
{% macro chapter(name, number) %}
<row gap="section" spacing="narrow" keep="1">
  <badge style="child accent">{{ number }}</badge>
  <text share="1" style="large"><b>{{ words("chapters." ~ name ~ ".title") }}</b> {{ words("chapters." ~ name ~ ".line") }}</text>
</row>
{% endmacro %}
<page spacing="narrow" smallest="0.86">
  {{ parts.head(words("rules.title"), words("rules.line"), "right") }}
  {% for name, fields in chapters.items() if name != "sides" %}
  {{ chapter(name, loop.index) }}
  {% for row in rows(fields) %}
  <row spacing="narrow" valign="top">
    {% for field, columns in row %}
    <box share="{{ columns }}" pad="narrow" spacing="tight" grow="section">
      <text style="bold accent">{{ field.caption }}</text>
      <grid columns="{{ [columns, field.options | length] | min }}" spacing="tight">
        {% for option in field.options %}
        <column spacing="tight">
          <figure of="{{ ref(option.picture) }}" alt="{{ field.caption }}: {{ option.name }}" size="6.2em"/>
          <row spacing="tight" valign="top">{{ box() }}<text style="small" share="1">{{ option.name }}</text></row>
        </column>
        {% endfor %}
      </grid>
    </box>
    {% endfor %}
  </row>
  {% endfor %}
  {% endfor %}

  {% set light, dark = chapters.sides %}
  {{ chapter("sides", chapters | length) }}
  <box pad="narrow">
    <row wrap="1" spacing="apart">
      <text style="bold accent">{{ say("editor.fields.first") }}</text>
      {% for look, side in (("light", "W"), ("dark", "B")) %}
      <row spacing="tight">{{ box() }}{{ parts.sign("piece", [look]) }}<text>{{ say("labels.sides." ~ side) }}</text></row>
      {% endfor %}
    </row>
  </box>
  <box pad="narrow" spacing="tight" whole="1">
    <text><b>{{ light.caption }}:</b> {{ words("rules.figures") }}</text>
    <grid narrowest="side" spacing="tight">
      {% for option in light.options %}
      <column>
        <row spacing="tight">
          {% for one in (option, dark.options[loop.index0]) %}<figure of="{{ ref(one.picture) }}" alt="{{ one.name }}" size="cell"/>{% endfor %}
        </row>
        <text style="small">{{ option.name }}</text>
      </column>
      {% endfor %}
    </grid>
  </box>
  {{ parts.foot() }}
</page>
