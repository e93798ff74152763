{% import "parts.xml" as parts %}
<page scale="paper">
  <layers>
    <figure of="{{ ref(track) }}" grow="100%"/>
    <box look="none" pad="11.5%" spacing="gap">
      <heading level="1" style="display" fit="balance" most-height="28%" align="centre">{{ title }}</heading>
      <text style="board-title" align="centre">{{ say("pack.collection.about", n=games | length) }}</text>
      <figure of="{{ ref(partial(mosaic, games)) }}" alt="{{ say('labels.alt.games') }}" grow="100%" gap="apart"/>
      <column style="large" width="90%" align="centre" gap="apart">{{ parts.blank(say("pack.collection.owner")) }}</column>
    </box>
  </layers>
  {% if flip %}<foot><text style="tiny quiet" align="centre">{{ say("pack.collection.turn-" ~ flip) }}</text></foot>{% endif %}
</page>
