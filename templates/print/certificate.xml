{# With no name, there is a line to write it on. The art is the same for every child, and is stored once. #}
{% macro words(key) %}{{ say("tournament.certificate." ~ key) }}{% endmacro %}
{% macro blank(key) %}<line height="cell"/><text style="small" align="centre" gap="hair">{{ words(key) }}</text>{% endmacro %}
<page scale="paper" use="flat">
  <layers>
    <figure of="{{ ref(partial(border, game)) }}" grow="100%" stored="border"/>
    <box look="none" pad="10%" pad-down="6%">
      <heading level="1" style="display" fit="line" align="centre">{{ words("title") }}</heading>
      <text style="subtitle" fit="line" align="centre">{{ title }}</text>
      <figure of="{{ ref(partial(wreath, game)) }}" alt="{{ say('labels.alt.game', title=game.title(lang)) }}" grow="100%" gap="gap" stored="wreath"/>
      <layers height="2.4em" style="title">
        <figure of="{{ ref(ribbon) }}" grow="100%" stored="ribbon"/>
        <box look="none" pad="14%" pad-down="none" height="78%" valign="centre">
          <text style="accent bold" fit="line" most-height="75%" align="centre">{{ game.title(lang) }}</text>
        </box>
      </layers>
      <column height="side" valign="bottom">
        <text style="name bold" fit="line" most-height="side" align="centre">{{ name }}</text>
      </column>
      <line/>
      <text style="subtitle" align="centre" gap="section">{{ words("took-part") }}</text>
      <column width="70%" align="centre" gap="gap">{{ blank("praise") }}</column>
      <row spacing="side" valign="top">
        <column share="1">{{ blank("date") }}</column>
        <column share="1">{{ blank("signature") }}</column>
      </row>
    </box>
  </layers>
</page>
