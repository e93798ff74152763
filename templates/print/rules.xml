{# The child's rule page. The words have their size, and the pictures take what is left. #}
{% import "parts.xml" as parts %}
{% import "cards.xml" as rule %}
<page scale="paper" spacing="gap">
  {{ parts.game_head(text.game, text.game.title(lang), text.invitation) }}
  <cards rest="1" opening="2" style="child">
    {% for one in cards %}{{ rule.card(one) }}{% endfor %}
  </cards>
  {{ rule.notes(text, "large") }}
  <text style="note"><b>{{ text.heading("notes") }}: </b>{{ text.small_print }} {{ text.answer }}</text>
  {{ parts.foot([credit(text.game, lang), say("labels.small-parts")]) }}
</page>
