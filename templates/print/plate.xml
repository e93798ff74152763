{# The rule cards, to be engraved on a plate or in a box. #}
{% import "cards.xml" as rule %}
<page spacing="gap" smallest="0.82">
  <cards>{{ rule.all_cards(cards, text.game.rules) }}</cards>
  {{ rule.notes(text, "body") }}
  <text style="note">{{ text.small_print }} {{ text.answer }}</text>
</page>
