// The yardstick: discord.js answering every command with a fixed embed, and storing nothing.
import { Client, Events, SlashCommandBuilder } from 'discord.js';

const craps = new SlashCommandBuilder()
  .setName('craps')
  .setDescription('Craps')
  .addSubcommand((bet) =>
    bet
      .setName('bet')
      .setDescription('Bet')
      .addStringOption((amount) => amount.setName('amount').setDescription('Amount')),
  );
const embeds = [{ title: 'Craps', description: `\`\`\`\n${`| ${'.'.repeat(26)} |\n`.repeat(8)}\`\`\`` }];

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.once(Events.ClientReady, ({ application }) => application.commands.set([craps]));
client.on(Events.InteractionCreate, (interaction) => interaction.reply({ embeds }));
await client.login();
