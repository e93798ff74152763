{# The puzzle cards of a lesson, one for each board. #}
{% import "parts.xml" as parts %}
{% from "puzzle_parts.xml" import asides %}
<page use="cut">
  <grid columns="{{ across }}" spacing="none" style="{{ 'note' if rows > 5 else 'body' if across > 1 else 'child' }}">
    {% for sheet in cards %}
    <box look="cut" pad="narrow" pad-down="tight" height="{{ 99.9 / rows }}%" colour="{{ sheet.game.family.colour }}" role="puzzle-card">
      <row spacing="tight">
        <column turn="270"><text style="accent bold" fit="line" align="centre">{{ sheet.pages.title }}</text></column>
        {% for number, one in faces[sheet.game] %}
        <column share="1" spacing="hair">
          <row spacing="hair">
            {{ parts.sign("piece", [one.mover], "1.3em") if one.mover }}
            <text share="1" style="bold">{{ one.task }}</text>
          </row>
          {{ asides(sheet, one) }}
          <row rest="1" spacing="hair" valign="top">
            <column spacing="hair" centred="1">
              <badge style="accent">{{ number }}</badge>
              <column alt="{{ say('labels.alt.stars', n=one.stars) }}">
                {% for _ in range(one.stars) %}{{ parts.sign("grade", ["earned"], "1.3em") }}{% endfor %}
              </column>
            </column>
            <figure of="{{ ref(one.art.question) }}" alt="{{ one.position }}" share="1" height="98%"/>
          </row>
        </column>
        {% endfor %}
      </row>
    </box>
    {% endfor %}
  </grid>
  {{ parts.foot([say("lesson.page.puzzles"), say("lesson.page.cut")]) }}
</page>
