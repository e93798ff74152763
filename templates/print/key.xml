{# The key to the signs of the rule pages. #}
{% import "parts.xml" as parts %}
{% set names = ["step", "jump", "was-here", "new", "taken", "then", "right", "wrong", "must", "again", "locked", "pencil", "times", "first", "goal", "trophy", "no-trophy", "equal"] %}
<page spacing="gap">
  {{ parts.head(say("labels.key.title"), say("labels.key.line"), "right") }}
  <grid columns="3" rows="6" rest="1" style="{{ 'child' if theme.allows_small_print }}">
    {% for name in names %}
    <box spacing="tight">
      <figure of="{{ ref(icon(name)) }}" alt="{{ say('labels.key.' ~ name) }}" height="icon" grow="side"/>
      <text align="centre">{{ say("labels.key." ~ name) }}</text>
    </box>
    {% endfor %}
  </grid>
  {{ parts.foot() }}
</page>
