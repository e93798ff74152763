{# A board on one page. It is laid out first without the board, to measure each way of arranging the words. #}
{% import "parts.xml" as parts %}
{% import "cards.xml" as rule %}
{% macro board(number=0) %}
<figure role="space" of="{{ ref(boards[number] if boards else none) }}" alt="{{ say('labels.alt.board', title=title) }}" grow="100%"/>
{% endmacro %}
<page use="flat">
  {% if way.kind == "beside" %}
  <layers>
    <column role="words" whole="1" width="{{ way.size }}" align="right">
      {{ rule.board_head(legend) }}{{ rule.short_rules(legend.cards, "picture" if way.size == "column-wide" else "picture-small") }}
      {% if legend.rivals %}<choice style="small" gap="narrow">{{ rule.score_boxes(legend.rivals) }}<column/></choice>{% endif %}
    </column>
    {{ board() }}
  </layers>
  {% elif way.kind == "corners" %}
  <layers>
    <column role="words" whole="1" width="{{ way.size }}" align="right">
      {{ rule.board_head(legend) }}{{ rule.short_rules(legend.cards[:-1], "picture-small") }}
    </column>
    <column role="words" whole="1" width="{{ way.size }}" place="bottom">{{ rule.short_rules(legend.cards[-1:], "picture-small") }}</column>
    {{ board() }}
  </layers>
  {% else %}
    {% if way.kind != "bare" %}
      {{ rule.board_head(legend) if legend else parts.title_line(title, "") }}
      {% for goal in goals %}<text style="small">{{ bold(goal) }}</text>{% endfor %}
    {% endif %}
    {% if way.kind == "several" %}
    <grid rest="1" columns="{{ way.columns }}" rows="{{ -(-count // way.columns) }}" spacing="wide" gap="gap">
      {% for number in range(count) %}
      {% if goals %}
      <box pad="narrow" spacing="hair" rest="1">
        {{ board(number) }}
        <row style="note quiet" valign="bottom" spacing="tight" width="80%" align="centre">
          {% for look in legend.rivals if has_score %}
          {{ parts.sign("piece", [look], "1.6em") }}<line share="1"/>
          {% else %}
          <text>{{ say("labels.diagrams.winner") }}</text><line share="1"/>
          {% endfor %}
        </row>
      </box>
      {% else %}
      {{ board(number) }}
      {% endif %}
      {% endfor %}
    </grid>
    {% else %}
    <column gap="{{ 'tight' if way.kind == 'below' else 'gap' }}">{{ board() }}</column>
    {% endif %}
    {% if way.kind == "below" %}<column gap="tight">{{ rule.short_rules(legend.cards, way.size, legend.cards | length, theme.is_wide and not theme.large_print) }}</column>{% endif %}
  {% endif %}
  {{ parts.ruler_foot(note, [title, legend and legend.start, source] if way.kind == "bare" else [source]) }}
</page>
