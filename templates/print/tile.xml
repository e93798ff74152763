{# One sheet of a board that is larger than the paper. Its foot has a map of where it goes. #}
{% import "parts.xml" as parts %}
{% import "cards.xml" as rule %}
<page use="cut">
  <layers>
    <figure role="space" of="{{ ref(picture) }}" alt="{{ say('labels.alt.tile', number=number, title=title) }}" grow="100%"/>
    {% if place %}
    <column role="words" whole="1" at="{{ ref(place[1]) }}">
      {{ rule.board_head(legend) }}
      {{ rule.short_rules(legend.cards, "picture", legend.cards | length if place[0] == "below" else 1) }}
    </column>
    {% endif %}
    {% if strip %}
    {# This foot fits into the part of the overlap that the next sheet covers. #}
    <box at="{{ ref(strip) }}" turn="{{ 90 if strip.height > strip.width }}" look="white" pad="none" height="100%">
      <row spacing="narrow" style="least" valign="top">
        <figure of="{{ ref(map) }}" width="2.4em" height="1.7em"/>
        <column share="1">
          <row spacing="narrow" valign="top">
            <text style="bold">{{ number }}/{{ count }} · {{ title | truncate(36, true, "…") }}</text>
            <text>{{ say("pack.tile.how", length=100) }}</text>
          </row>
          <figure of="{{ ref(ruler) }}" height="0.55em" snug="1"/>
        </column>
      </row>
    </box>
    {% endif %}
  </layers>
  {% if not strip %}
  <foot gap="{{ 'tight' if theme.large_print else 'narrow' }}">
    {% set position %}
    <row spacing="narrow">
      <figure of="{{ ref(map) }}" width="4.5em" height="{{ 'writing' if theme.is_wide else '1.3em' }}" snug="1"/>
      <text style="bold">{{ number }}/{{ count }}</text>
    </row>
    {% endset %}
    {% set words %}
    <column gap="hair">
      <text style="foot quiet">{{ note }} {{ say("labels.join-tiles") }}</text>
      {{ parts.last_line([title, source]) }}
    </column>
    {% endset %}
    {% if theme.is_wide %}
    <row valign="bottom" spacing="section">{{ position }}<column share="1">{{ parts.scale() }}{{ words }}</column></row>
    {% else %}
    <row wrap="1" valign="bottom" spacing="section">{{ position }}{{ parts.scale() }}</row>
    {{ words }}
    {% endif %}
  </foot>
  {% endif %}
</page>
