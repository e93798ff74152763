{# Half of a rule page for the wall. #}
{% import "parts.xml" as parts %}
<page use="cut">
  <figure role="space" of="{{ ref(picture) }}" alt="{{ say('labels.alt.poster', number=number, title=title) }}" grow="100%"/>
  {{ parts.foot([title, say("labels.join-tiles")]) }}
</page>
