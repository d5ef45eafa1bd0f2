from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("progress", "0007_suggestions"),
    ]

    operations = [
        migrations.AddField(
            model_name="analysis",
            name="claimed_until",
            field=models.DateTimeField(null=True),
        ),
    ]
