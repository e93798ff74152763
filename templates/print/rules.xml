{# The child's rule page. The words have their size, and the pictures take what is left. #}
{% import "parts.xml" as parts %}
{% import "cards.xml" as rule %}
<page scale="paper" spacing="gap">
  {{ parts.game_head(text.game, text.game.title(lang), text.invitation) }}
  <cards rest="1" style="{{ 'child' if cards | length < 7 else 'large' }}">{{ rule.all_cards(cards, text.game.rules) }}</cards>
  {{ rule.notes(text, "large") }}
  {% if text.small_print or text.answer or warns %}
  <text style="note"><b>{{ text.heading("notes") }}: </b>{{ text.small_print }} {{ text.answer }} {{ say("labels.small-parts") if warns }}</text>
  {% endif %}
  {{ parts.foot([credit(text.game, lang)]) }}
</page>
