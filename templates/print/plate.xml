{# The rule cards, to be engraved on a plate or in a box. #}
{% import "cards.xml" as rule %}
<page spacing="gap" smallest="0.82">
  <cards opening="2" narrowest="14.5em">
    {% for one in cards %}{{ rule.card(one) }}{% endfor %}
  </cards>
  {{ rule.notes(text, "body") }}
  <text style="note">{{ text.small_print }} {{ text.answer }}</text>
</page>
